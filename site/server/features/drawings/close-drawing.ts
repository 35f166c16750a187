import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Commitment } from "#shared/contracts/drawing-proof.ts";
import type { Chain } from "#shared/drawings/beacon.ts";
import { roundFor } from "#shared/rules/beacon-round.ts";
import { ALTERNATES, winnerCount } from "#shared/rules/prizes.ts";
import { writeEntriesFile } from "./entries-file.ts";
import { addNotice } from "./notices.ts";
import { drawingsChanged } from "./open-drawings.ts";

/** Waits for the entries that are under way. Any that come later fail, and go to the next drawing. */
function stopEntries(club: Club, id: number): Promise<unknown> {
  return club.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(1, ${id})`.execute(trx);
    const open = trx.updateTable("drawings").where("id", "=", id).where("closedAt", "is", null);
    return open.set({ closedAt: club.now() }).execute();
  });
}

/** Stops a drawing's entries, and publishes its file and commitment. Safe to repeat from any point, on any node. */
export async function closeDrawing(club: Club, id: number, chain: Chain): Promise<void> {
  await stopEntries(club, id);
  const drawing = await club.db
    .selectFrom("drawings")
    .innerJoin("promotions", "promotions.id", "promotionId")
    .select(["drawsAt", "prizes"])
    .where("drawings.id", "=", id)
    .where("commitment", "is", null)
    .executeTakeFirst();
  if (!drawing) return;
  const { entriesHash, ...totals } = await writeEntriesFile(club, id);

  await club.transaction(async (trx) => {
    // Taken now, not when entries stopped: after an outage in between, the round must still lie ahead.
    const now = club.now();
    const times = { drawDate: drawing.drawsAt.toISOString(), closedAt: now.toISOString() };
    const commitment: Commitment = {
      entriesHash,
      chain: chain.hash,
      round: roundFor(times),
      ...times,
      winners: winnerCount(drawing.prizes),
      alternates: ALTERNATES,
    };
    const isEmpty = totals.entryCount === 0;
    const committed = await trx
      .updateTable("drawings")
      .set({ commitment, beaconKey: chain.publicKey, ...totals, drawnAt: isEmpty ? now : null })
      .where("id", "=", id)
      .where("commitment", "is", null)
      .returning("id")
      .executeTakeFirst();
    if (committed && !isEmpty) await addNotice(trx, id, "commitment");
  });
  await drawingsChanged(club);
}
