import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";

const addEntries = defineStep<{
  playerId: number;
  drawingId: number;
  count: number;
  sourceKey: string;
  enteredAt: Date;
}>(
  "record",
  { playerId: "bigint", drawingId: "integer", count: "integer", sourceKey: "text", enteredAt: "timestamptz" },
  `insert into drawing_entries (player_id, drawing_id, count, source_key, entered_at)
  select player_id, drawing_id, count, source_key, entered_at from given`,
);

/**
 * Adds entries. If one of the drawings has closed since it was read, the database abandons the write:
 * on the retry, drop `unclosedDrawings`, and `openDrawings` gives the next drawing.
 */
export function entrySteps(
  playerId: number,
  sourceKey: string,
  entries: { drawingId: number; count: number }[],
  enteredAt: Date,
): Step[] {
  return entries.map(({ drawingId, count }) => addEntries({ playerId, drawingId, count, sourceKey, enteredAt }));
}

/** Takes entries out of the drawings that are still open. In a closed one they stay, marked for staff. */
export async function withdrawEntries(
  trx: Trx,
  playerId: number,
  sourceKey: string,
  drawingIds: number[],
): Promise<void> {
  for (const drawingId of drawingIds) {
    const { rows } = await sql<{ isOpen: boolean }>`select drawing_is_open(${drawingId}) as is_open`.execute(trx);
    const isEntry = sql<boolean>`(player_id, drawing_id, source_key) = (${playerId}, ${drawingId}, ${sourceKey})`;
    if (rows[0]?.isOpen) await trx.deleteFrom("drawingEntries").where(isEntry).execute();
    else await trx.updateTable("drawingEntries").set({ disputed: true }).where(isEntry).execute();
  }
}

/** Leaves each drawing one tally, so that summing them costs the same however many have entered. */
export async function foldTallies(club: Club): Promise<void> {
  await sql`
    with folded as (
      delete from drawing_tallies where ctid = any (array(select ctid from drawing_tallies for update skip locked))
      returning *
    )
    insert into drawing_tallies
    select drawing_id, sum(count) from folded join drawings on id = drawing_id
    where commitment is null group by drawing_id`.execute(club.db);
}
