import type { Club } from "#server/platform/club.ts";
import { inTurn } from "#server/platform/contention.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { clearLockout, countFailure, holdLockout } from "#server/platform/lockouts.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { RefusalFacts } from "#shared/contracts/refusals.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { type PlayerStatus, withHasher } from "../players/index.ts";

/** The try is counted as wrong before the password is looked at, so that tries sent at once get no more. */
function spendTry(club: Club, subject: string): Promise<RefusalFacts> {
  const { maxTries, warnFromTry, lockMinutes } = club.settings.signIn;
  const now = club.now();
  return club.transaction(async (trx) => {
    const lockout = await holdLockout(trx, subject, now);
    const lockedUntil = activeLock(lockout, now);
    if (lockedUntil) refuse("signIn.locked", { lockedUntil: lockedUntil.toISOString() });

    const policy = { maxTries, warnFromTry, windowMs: DAY_MS, lockMs: lockMinutes * MINUTE_MS };
    const { step, facts } = countFailure(subject, lockout, policy, now);
    await writeIn(trx, [step]);
    return facts;
  });
}

/**
 * The player with this address and password. Known and unknown addresses take the same steps and get
 * the same refusals. A browser that has signed in before has its own count, which no stranger can fill.
 */
export function checkPassword(
  club: Club,
  email: string,
  password: string,
  browserId: string | null,
): Promise<{ id: number; status: PlayerStatus }> {
  const subject = `signIn:${club.keyedHash("email", email)}:${browserId ?? ""}`;
  return inTurn(subject, () =>
    withHasher(async (hasher) => {
      const ifWrong = await spendTry(club, subject);
      const player = await club.db
        .selectFrom("players")
        .select(["id", "status", "passwordHash"])
        .where("email", "=", email)
        .executeTakeFirst();
      const isRight = await hasher.verify(player?.passwordHash, password);
      if (!isRight || !player) refuse("signIn.invalid", ifWrong);
      await clearLockout(club.db, subject);
      return player;
    }),
  );
}
