import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { DrawResult } from "#shared/contracts/results.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type DrawnNumbers, isSameOutcome } from "#shared/rules/draw-numbers.ts";
import { findDrawGame, writeDrawSetup } from "./draw-setups.ts";
import { newestFirst } from "./read-results.ts";
import { announceRevision } from "./store-results.ts";
import { resultOf } from "./tables.ts";
import { whyNotStorable } from "./why-not-storable.ts";

export interface Correction {
  gameId: number;
  /** A day is enough where it had one draw. */
  draw: { drawNumber: number } | { date: ClubDay } | { drawnAt: Date };
  numbers: number[];
  /** Left out, the stored one stays. */
  bonus?: DrawnNumbers["bonus"] | undefined;
  reason: string;
}

/** Replaces a draw's numbers, on open screens too, and keeps what they were and why they changed. */
export async function correctResult(club: Club, correction: Correction): Promise<DrawResult> {
  const { gameId, draw, numbers, reason } = correction;
  if (!(await findDrawGame(club, gameId))) refuse("game.unavailable");

  return club.transaction(async (trx) => {
    const setup = await writeDrawSetup(trx, gameId, {});
    const [stored, another] = await newestFirst(trx, gameId)
      .where((where) => where.and(draw))
      .limit(2)
      .execute();
    if (!stored) refuse("result.notFound");
    if (another) refuse("result.ambiguous");
    const outcome = { numbers, bonus: correction.bonus === undefined ? stored.bonus : correction.bonus };
    const fault = whyNotStorable(setup.rules, { ...stored, ...outcome }, club.today());
    if (fault) refuse("result.invalid", { field: fault.field, detail: fault.cause });
    if (isSameOutcome(stored, outcome, true)) return resultOf(stored);

    const correctedAt = club.now();
    const revision = setup.revision + 1;
    await trx
      .insertInto("resultCorrections")
      .values({ resultId: stored.id, correctedAt, numbersBefore: stored.numbers, bonusBefore: stored.bonus, reason })
      .execute();
    // A vendor's animation would go on showing the wrong numbers.
    const changes = { ...outcome, gameUrl: null, correctedAt, revision };
    await trx.updateTable("results").set(changes).where("id", "=", stored.id).execute();
    await announceRevision(trx, gameId, revision);
    return resultOf({ ...stored, ...changes });
  });
}
