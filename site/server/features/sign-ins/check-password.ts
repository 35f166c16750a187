import type { Club } from "#server/platform/club.ts";
import { inTurn } from "#server/platform/contention.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { clearLockout, countFailure, holdLockout } from "#server/platform/lockouts.ts";
import { Refusal, refuse } from "#server/platform/refusal.ts";
import { isSameSecret } from "#server/platform/secrets.ts";
import type { RefusalFacts } from "#shared/contracts/refusals.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { type PlayerStatus, storedPasswords, withHasher } from "../players/index.ts";

/** The try is counted as wrong before the password is looked at, so that tries sent at once get no more. */
export function spendTry(club: Club, subject: string): Promise<RefusalFacts> {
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

interface PasswordHolder {
  id: number;
  status: PlayerStatus;
  passwordHash: string;
}

export function lockoutSubject(club: Club, email: string, browserId: string | null): string {
  return `signIn:${club.keyedHash("email", email)}:${browserId ?? ""}`;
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
): Promise<PasswordHolder> {
  const subject = lockoutSubject(club, email, browserId);
  return inTurn(subject, () =>
    withHasher(async (hash) => {
      const ifWrong = await spendTry(club, subject);
      const { id, status, passwordHash, registeredHashes } = await storedPasswords(club.db, email);
      const given = await hash(password, passwordHash ?? registeredHashes[0]);
      if (id && status && passwordHash && isSameSecret(given, passwordHash)) {
        await clearLockout(club.db, subject);
        return { id, status, passwordHash };
      }
      // Anyone can register any address, so this must leave the count as a wrong password does.
      if (registeredHashes.some((each) => isSameSecret(given, each))) refuse("signIn.notActivated");
      refuse("signIn.invalid", ifWrong);
    }, browserId && email),
  );
}

/** Asks a signed-in player for their password again, before a change that matters. */
export async function confirmPassword(
  club: Club,
  { playerId, signInId }: PlayerCaller,
  password: string,
): Promise<PasswordHolder & { email: string }> {
  const { email } = await club.db
    .selectFrom("players")
    .select("email")
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
  try {
    return { ...(await checkPassword(club, email, password, `sign-in ${signInId}`)), email };
  } catch (error) {
    const isWrong = error instanceof Refusal && (error.key === "signIn.invalid" || error.key === "signIn.notActivated");
    throw isWrong ? new Refusal("password.wrong", { field: "currentPassword" }) : error;
  }
}

/** For every browser. */
export async function liftSignInLocks(club: Club, db: Db, email: string): Promise<void> {
  await db
    .deleteFrom("lockouts")
    .where("subject", "like", `${lockoutSubject(club, email, null)}%`)
    .execute();
}

/** Waits for a change of password that is under way. */
export async function isStillPassword(club: Club, { id, passwordHash }: PasswordHolder): Promise<boolean> {
  const now = await club.db
    .selectFrom("players")
    .select("passwordHash")
    .where("id", "=", id)
    .forShare()
    .executeTakeFirst();
  return now?.passwordHash === passwordHash;
}
