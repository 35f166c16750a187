import type { ReactNode } from "react";
import { accessText } from "#shared/i18n/staff/access.ts";
import { auditNames } from "#shared/i18n/staff/audit.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import { Badge, language, nameOfValue, Screen, Table } from "../kit/index.ts";
import type { RowOf } from "../kit/Table.tsx";

type Entry = RowOf<"GET /staff/audit">;

const PLAYERS_SHOWN = 3;
const text = accessText[language];
const under = (field: string, names: object): object =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [`${field}.${key}`, name]));
const words = {
  fields: { ...text.words.fields, q: text.auditSearch },
  values: { ...under("action", auditNames.actions), ...under("subject", auditNames.subjects) },
};

function who({ staffName, staffEmail, role }: Entry): ReactNode {
  if (!role) return text.commandLine;
  return (
    <>
      {staffName} <small>{staffEmail}</small>
    </>
  );
}

function subject({ subject, subjectId, facts, call }: Entry): ReactNode {
  const kept = Object.entries(facts).map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll('"', "")}`);
  return (
    <span title={call}>
      {nameOfValue(words, "subject", subject)} {subjectId} <small>{kept.join(", ")}</small>
    </span>
  );
}

function players({ playerIds }: Entry): string {
  const more = playerIds.length - PLAYERS_SHOWN;
  return `${playerIds.slice(0, PLAYERS_SHOWN).join(", ")} ${more > 0 ? text.andMore(more) : ""}`.trim() || "—";
}

function outcome({ outcome }: Entry): ReactNode {
  if (outcome === "done") return <Badge tone="good">{text.succeeded}</Badge>;
  return (
    <>
      <Badge tone={outcome ? "bad" : "warn"}>{outcome ? text.refused : text.unfinished}</Badge> <small>{outcome}</small>
    </>
  );
}

export function Page(): ReactNode {
  return (
    <Screen title={consoleText[language].pages.audit} intro={text.auditIntro}>
      <Table
        call="GET /staff/audit"
        words={words}
        columns={[
          "occurredAt",
          { name: "staffName", cell: who },
          "action",
          { name: "subject", cell: subject },
          { name: "playerIds", cell: players },
          { name: "outcome", cell: outcome },
        ]}
        empty={text.noEntries}
      />
    </Screen>
  );
}
