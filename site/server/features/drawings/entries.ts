import { type Generated, sql } from "kysely";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    drawingEntries: {
      playerId: number;
      drawingId: number;
      count: number;
      sourceKey: string;
      disputed: Generated<boolean>;
    };
  }
}

const requireOpen = defineStep<{ drawingId: number }>(
  "check",
  { drawingId: "integer" },
  "select from given where drawing_is_open(drawing_id)",
);

const addEntries = defineStep<{ playerId: number; drawingId: number; count: number; sourceKey: string }>(
  "record",
  { playerId: "bigint", drawingId: "integer", count: "integer", sourceKey: "text" },
  "insert into drawing_entries select player_id, drawing_id, count, source_key from given",
);

/** Adds entries, or abandons the write if one of the drawings has closed since it was read. */
export function entrySteps(
  playerId: number,
  sourceKey: string,
  entries: { drawingId: number; count: number }[],
): Step[] {
  return entries.flatMap(({ drawingId, count }) => [
    requireOpen({ drawingId }),
    addEntries({ playerId, drawingId, count, sourceKey }),
  ]);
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
