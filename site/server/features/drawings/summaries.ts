import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { type Paging, pageOfRows } from "#server/platform/database/newest-page.ts";
import type { Db, Tables } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { DrawingSummary } from "#shared/contracts/drawings.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { prizesAt } from "#shared/rules/prizes.ts";
import type { Drawing } from "./tables.ts";

type SummaryRow = Omit<
  DrawingSummary,
  "stage" | "entriesOpenAt" | "entriesCloseAt" | "drawDate" | "winnerAnnouncement"
> &
  Pick<Drawing, "opensAt" | "closesAt" | "drawsAt" | "closedAt" | "drawnAt"> & { announceAfterDays: number };
export type Summaries<More = object> = SelectQueryBuilder<Tables, "drawings" | "promotions", SummaryRow & More>;

const entryCount = sql<number>`coalesce(
  entry_count, (select sum(count)::bigint from drawing_tallies where drawing_id = drawings.id), 0)`;

const announceAfterDays = sql<number>`coalesce((promotions.schedule ->> 'announceAfterDays')::integer, 0)`;

/** The player's entries in each drawing of a query, or null. */
export function entriesOf(playerId: number): RawBuilder<number | null> {
  return sql`(select sum(count) from drawing_entries where drawing_id = drawings.id and player_id = ${playerId})`;
}

/** Every drawing with its promotion, to narrow and then give to `summaryOf`. */
export function selectSummaries(db: Db): Summaries {
  return db
    .selectFrom("drawings")
    .innerJoin("promotions", "promotions.id", "promotionId")
    .select(["drawings.id as drawingId", "promotionId", "number", "kind", "name", "description", "imageUrl"])
    .select(["featured", "multiplier", "constant", "prizes", "progressive", entryCount.as("entryCount")])
    .select(["opensAt", "closesAt", "drawsAt", "closedAt", "drawnAt", announceAfterDays.as("announceAfterDays")]);
}

/** Whatever else the query selected is kept. */
export function summaryOf<Row extends SummaryRow>(row: Row, now: Date): DrawingSummary & Omit<Row, keyof SummaryRow> {
  const { opensAt, closesAt, drawsAt, closedAt, drawnAt, announceAfterDays: days, ...rest } = row;
  const beforeClosing = now < opensAt ? "upcoming" : "open";
  const beforeDrawing = closedAt || now >= closesAt ? "closed" : beforeClosing;
  return {
    ...rest,
    stage: drawnAt ? "drawn" : beforeDrawing,
    entriesOpenAt: opensAt.toISOString(),
    entriesCloseAt: closesAt.toISOString(),
    drawDate: drawsAt.toISOString(),
    winnerAnnouncement: new Date(drawsAt.getTime() + days * DAY_MS).toISOString(),
    prizes: prizesAt(row, row.entryCount),
  } as DrawingSummary & Omit<Row, keyof SummaryRow>;
}

/** A promotion's drawings, latest first: all, those that have closed, or the one that is open. */
export async function promotionDrawings(
  club: Club,
  promotionId: number,
  { when, ...paging }: Paging & { when?: "past" | "active" | undefined },
): Promise<{ items: DrawingSummary[]; total: number }> {
  const now = club.now();
  const promotion = club.db
    .selectFrom("promotions")
    .select("id")
    .where("id", "=", promotionId)
    .where("state", "=", "published");
  let query = selectSummaries(club.db).where("promotionId", "=", promotionId).orderBy("number", "desc");
  if (when === "past") query = query.where("closesAt", "<=", now);
  if (when === "active") query = query.where("opensAt", "<=", now).where("closesAt", ">", now);
  const { items, total } = await pageOfRows(query, paging);
  if (total === 0 && !(await promotion.executeTakeFirst())) refuse("promotion.unavailable");
  return { items: items.map((row) => summaryOf(row, now)), total };
}
