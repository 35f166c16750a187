import { sql } from "kysely";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Outcome } from "#server/platform/idempotency.ts";
import { countFailure, entryLockout, holdLockout } from "#server/platform/lockouts.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Completion } from "#shared/contracts/activities.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { wrongTryStep } from "../../../players/index.ts";
import { hasStarted, isOpen } from "../../activities.ts";
import { complete, type Turn } from "../../complete.ts";
import type { Kind } from "../../kind.ts";
import { promoCodeHash } from "./codes.ts";

export function codeLockoutSubject(playerId: number): string {
  return `code:${playerId}`;
}

export const promoCode: Kind<"promoCode"> = { show: () => ({}) };

/** The code says which activity it belongs to, so it works on any promo code screen. */
export async function redeemCode(
  turn: Turn,
  { code, acceptsTermsOf }: { code: string; acceptsTermsOf?: number | null | undefined },
): Promise<Outcome<Completion>> {
  const { club, trx, now } = turn;
  const { playerId } = turn.wallet;
  const subject = codeLockoutSubject(playerId);
  const lockout = await holdLockout(trx, subject, now);
  const lockedUntil = activeLock(lockout, now);
  if (lockedUntil) refuse("code.lockedOut", { lockedUntil: lockedUntil.toISOString() });

  const codeHash = promoCodeHash(club, code);
  const found = await trx
    .selectFrom("promoCodes")
    .innerJoin("activities", "id", "activityId")
    .selectAll()
    .where("codeHash", "=", codeHash)
    .executeTakeFirst();
  // A code that is not out yet answers like one that does not exist.
  if (!found || !hasStarted(found, now)) {
    const failure = countFailure(subject, lockout, entryLockout(club), now);
    await writeIn(trx, [failure.step, wrongTryStep(playerId, "codes", now)]);
    return { refusal: "code.invalid", facts: failure.facts };
  }

  const firstUse = await trx
    .insertInto("promoCodeUses")
    .values({ codeHash, playerId })
    .onConflict((conflict) => conflict.doNothing())
    .returning("playerId")
    .executeTakeFirst();
  if (!firstUse) refuse("code.alreadyUsed");
  if (!isOpen(found, now) || (found.expiresOn && found.expiresOn < club.today())) refuse("code.expired");

  return complete(turn, found, acceptsTermsOf === found.id, {
    async perform() {
      // A code without a limit is not counted, so that a crowd does not wait on its row.
      if (found.maxUses !== null) {
        const { numUpdatedRows } = await trx
          .updateTable("promoCodes")
          .set({ uses: sql`uses + 1` })
          .where("codeHash", "=", codeHash)
          .where(sql<boolean>`(uses >= max_uses) is not true`)
          .executeTakeFirstOrThrow();
        if (!numUpdatedRows) refuse("code.usedUp");
      }
      return { plainPoints: found.points ?? undefined };
    },
  });
}
