import { Ban, CircleDot, Gamepad2, Landmark, MapPin, Ruler, Ticket, TicketPercent, Trophy, Users } from "lucide";
import type { ReactNode } from "react";
import type { StaffImport } from "#shared/contracts/imports.ts";
import { importWords } from "#shared/i18n/staff/import-words.ts";
import { IMPORT_KINDS, mayImport } from "#shared/rules/import-kinds.ts";
import { Doors } from "../kit/Doors.tsx";
import { formats, type PageProps, Panel, Screen, session, Table } from "../kit/index.ts";
import { OneImport } from "./OneImport.tsx";
import { back, StateBadge, text } from "./parts.tsx";
import { Upload } from "./Upload.tsx";

const ICONS = {
  tickets: Ticket,
  games: Gamepad2,
  prizes: Trophy,
  jackpots: Landmark,
  rules: Ruler,
  results: CircleDot,
  players: Users,
  exclusions: Ban,
  region: MapPin,
  codes: TicketPercent,
};

const offered = IMPORT_KINDS.filter((kind) => mayImport(session.role, kind));

/** A check has figures too, of what it would have stored. */
const stored = (name: "added" | "updated"): { name: string; cell(row: StaffImport): string } => ({
  name,
  cell: (row) => (row.state === "imported" ? formats.number(row[name] ?? 0) : "—"),
});

function Overview(): ReactNode {
  const doors = offered.map((kind) => {
    const [title, about] = text.kinds[kind];
    return { href: `/staff/imports/${kind}`, icon: ICONS[kind], title, about };
  });
  return (
    <Screen title={back.label} intro={text.intro}>
      {doors.length > 0 && (
        <Panel>
          <Doors doors={doors} />
        </Panel>
      )}
      <Panel title={text.history}>
        <Table
          call="GET /staff/imports"
          words={importWords}
          columns={[
            "fileName",
            "kind",
            { name: "state", cell: StateBadge },
            stored("added"),
            stored("updated"),
            "staffName",
            "createdAt",
          ]}
          link={({ id }) => `/staff/imports/${id}`}
          empty={text.none}
        />
      </Panel>
    </Screen>
  );
}

/** `/staff/imports/tickets` takes a new file, and `/staff/imports/12` is one that has been sent. */
export function Page({ id }: PageProps): ReactNode {
  const kind = offered.find((each) => each === id);
  if (kind) return <Upload kind={kind} />;
  return id ? <OneImport id={id} /> : <Overview />;
}
