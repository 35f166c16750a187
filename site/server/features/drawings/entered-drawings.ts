import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { type Paging, pageOfRows } from "#server/platform/database/newest-page.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { DayRange } from "#server/platform/database/within-days.ts";
import type { EnteredDrawing } from "#shared/contracts/drawings.ts";
import { clubInstant } from "#shared/rules/club-time.ts";
import { entriesOf, type Summaries, selectSummaries, summaryOf } from "./summaries.ts";

type Outcome = Pick<EnteredDrawing, "myEntries" | "result" | "award">;

/** Every drawing, with how it went for this player. */
export function selectOutcomes(db: Db, playerId: number): Summaries<Outcome> {
  const theirAward = sql`from awards where drawing_id = drawings.id and player_id = ${playerId}`;
  return selectSummaries(db).select([
    sql<number>`coalesce(${entriesOf(playerId)}, 0)`.as("myEntries"),
    sql<Outcome["result"]>`case when drawn_at is null then 'pending'
      when exists (select ${theirAward}) then 'won'
      when ${playerId} = any (picked_player_ids) then 'alternate' else 'notWon' end`.as("result"),
    sql<Outcome["award"]>`(select json_build_object(
      'id', id, 'prizeName', prize_name, 'valueCents', value_cents, 'status', status, 'claimBy', claim_by
    ) ${theirAward})`.as("award"),
  ]);
}

/** The drawings that a player has entries in, latest first. The cost follows the number of drawings, not of entries. */
export async function enteredDrawings(
  club: Club,
  playerId: number,
  { from, to, kind, ...paging }: Paging & DayRange & { kind?: EnteredDrawing["kind"] | undefined },
): Promise<{ items: EnteredDrawing[]; total: number }> {
  const { timeZone } = club.settings;
  let query = selectOutcomes(club.db, playerId)
    .where(entriesOf(playerId), "is not", null)
    .orderBy("closesAt", "desc")
    .orderBy("drawings.id", "desc");
  if (from) query = query.where("closesAt", ">", clubInstant(from, "00:00", timeZone));
  if (to && to < "9999") query = query.where("opensAt", "<=", clubInstant(to, "23:59", timeZone));
  if (kind) query = query.where("kind", "=", kind);
  const { items, total } = await pageOfRows(query, paging);
  return { items: items.map((row) => summaryOf(row, club.now())), total };
}
