import type { ReactNode } from "react";
import { overrideFields } from "#shared/i18n/staff/settings.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { language, Panel, Screen, Table } from "../kit/index.ts";
import { flagNames, SectionForm, text } from "./SectionForm.tsx";

export function Page(): ReactNode {
  return (
    <Screen title={consoleText[language].pages.flags} intro={text.flagsIntro}>
      <SectionForm section="flags" />
      <Panel title={text.overrides}>
        <Table
          call="GET /staff/flag-overrides"
          words={{ fields: overrideFields, values: flagNames }}
          columns={["email", "on", "off"]}
          link={({ id }) => `/staff/players/${id}`}
          empty={text.noOverrides}
        />
      </Panel>
    </Screen>
  );
}
