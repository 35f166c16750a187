import { Plus } from "lucide";
import type { ReactNode } from "react";
import type { RecordSummary } from "#shared/contracts/records.ts";
import { recordWords } from "#shared/i18n/staff/record-words.ts";
import { recordText } from "#shared/i18n/staff/records.ts";
import { consoleText } from "#shared/i18n/staff/shell.ts";
import type { RecordKind } from "#shared/rules/record-kinds.ts";
import { sitePath } from "#shared/rules/site-path.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { shortDay } from "../kit/context.ts";
import { Badge, can, formats, language, nameOfValue, Screen, say, Table } from "../kit/index.ts";
import type { Column } from "../kit/Table.tsx";

const TONES = { draft: "plain", scheduled: "warn", live: "good", ended: "plain" } as const;
const text = recordText[language];

export function StatusBadge({ kind, status }: { kind: RecordKind; status: RecordSummary["status"] }): ReactNode {
  return <Badge tone={TONES[status]}>{nameOfValue(recordWords(kind), "status", status)}</Badge>;
}

export const stockOf = ({ stock }: RecordSummary): string =>
  typeof stock === "number" ? formats.number(stock) : text.noLimit;

function named({ name, internalName, imageUrl, lacksSpanish }: RecordSummary, kind: RecordKind): ReactNode {
  const picture = sitePath(imageUrl);
  return (
    <span className="record-name">
      {imageUrl !== undefined && <span>{picture && <img src={picture} alt="" loading="lazy" />}</span>}
      <span>
        {say(name)}
        {internalName && <small> {internalName}</small>}
        {/* The lottery's own names for its games are the same in both languages. */}
        {lacksSpanish && kind !== "games" && <small> {text.lacksSpanish}</small>}
      </span>
    </span>
  );
}

function days({ firstDay, lastDay }: RecordSummary): string {
  if (firstDay && lastDay) return `${shortDay(firstDay)} – ${shortDay(lastDay)}`;
  if (firstDay) return text.since(shortDay(firstDay));
  return lastDay ? text.until(shortDay(lastDay)) : "—";
}

/** Besides the name. `dates` brings the status with it. */
const COLUMNS: Record<RecordKind, (Column<RecordSummary> | "dates")[]> = {
  games: ["id", "type", "priceCents", "dates"],
  tags: ["group", "count"],
  "tag-types": ["position"],
  promotions: ["type", "topPrizeCents", "dates"],
  sweepstakes: ["cost", "topPrizeCents", "dates"],
  "reveal-games": ["points", "tokens"],
  rewards: ["type", "cost", { name: "stock", cell: stockOf }, "dates"],
  activities: ["type", "points", "dates"],
  collections: ["points", "dates"],
  "bonus-campaigns": ["percent", "dates"],
  "code-batches": ["points", "count", "used", "dates"],
  bundles: ["tokens", "priceCents", "dates"],
  slides: ["position", "dates"],
  tiles: ["position", "dates"],
  recommendations: ["position", "dates"],
  greetings: ["position", "dates"],
  pages: ["dates"],
  "preference-categories": ["count"],
};

export const hasStatus = (kind: RecordKind): boolean => COLUMNS[kind].includes("dates");

export function RecordList({ kind }: { kind: RecordKind }): ReactNode {
  const [add, intro] = text.kinds[kind];
  const standing: Column<RecordSummary>[] = [
    { name: "status", cell: ({ status }) => <StatusBadge kind={kind} status={status} /> },
    { name: "dates", cell: days },
  ];
  const addLink = can(`POST /staff/${kind}`) && (
    <a className="button primary" href={`/staff/${kind}/new`}>
      <Icon shape={Plus} />
      {add}
    </a>
  );
  return (
    <Screen title={consoleText[language].pages[kind]} intro={intro} actions={addLink}>
      <Table
        call={`GET /staff/${kind}` as "GET /staff/games"}
        input={hasStatus(kind) ? undefined : { query: { status: undefined } }}
        words={recordWords(kind)}
        columns={[
          { name: "name", cell: (row) => named(row, kind) },
          ...COLUMNS[kind].flatMap((column) => (column === "dates" ? standing : [column])),
        ]}
        link={({ id }) => `/staff/${kind}/${id}`}
        empty={text.empty}
      />
    </Screen>
  );
}
