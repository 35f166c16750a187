import type { ReactNode } from "react";
import { language, Screen, say, staffUrl, Table } from "../kit/index.ts";
import { Download } from "./Download.tsx";
import { text } from "./figures.ts";

export function Page(): ReactNode {
  const { title, intro, fields, download, empty } = text.marketing;
  return (
    <Screen title={title} intro={intro}>
      <Table
        call="GET /staff/marketing-lists"
        words={{ fields }}
        columns={["name", "category"]}
        actions={({ id, name }) => (
          <Download
            href={staffUrl("GET /staff/marketing-lists/{id}/csv", { params: { id }, query: { lang: language } })}
            label={download}
            of={say(name)}
          />
        )}
        empty={empty}
      />
    </Screen>
  );
}
