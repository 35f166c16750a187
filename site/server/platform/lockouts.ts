import type { RefusalFacts } from "#shared/contracts/refusals.ts";
import { HOUR_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { afterFailure, type Lockout, type LockoutPolicy } from "#shared/rules/lockout.ts";
import type { Club } from "./club.ts";
import { defineStep, type Step } from "./database/guarded-write.ts";
import type { Db, Tables, Trx } from "./database/tables.ts";
import { pruneDue } from "./prune.ts";

declare module "./database/tables.ts" {
  interface Tables {
    lockouts: Lockout & { subject: string; dueAt: Date };
  }
}

const storeLockout = defineStep<Tables["lockouts"]>(
  "record",
  { subject: "text", failedAt: "timestamptz[]", lockedUntil: "timestamptz", dueAt: "timestamptz" },
  `insert into lockouts select subject, failed_at, locked_until, due_at from given
  on conflict (subject) do update
  set failed_at = excluded.failed_at, locked_until = excluded.locked_until, due_at = excluded.due_at`,
);

export interface CountedFailure {
  /** Stores the count. The caller keeps others from counting for the same subject meanwhile. */
  step: Step;
  /** For the refusal: a warning once the lock is near, and the time at which it lifts once it is on. */
  facts: RefusalFacts;
}

/** For ticket numbers and promo codes, which are counted apart. */
export function entryLockout(club: Club): LockoutPolicy & { warnFromTry: number } {
  const { maxTries, warnFromTry, lockMinutes } = club.settings.tickets;
  return { maxTries, warnFromTry, windowMs: HOUR_MS, lockMs: lockMinutes * MINUTE_MS };
}

export function countFailure(
  subject: string,
  lockout: Lockout,
  policy: LockoutPolicy & { warnFromTry: number },
  now: Date,
): CountedFailure {
  const { failedAt, lockedUntil, triesLeft } = afterFailure(lockout, policy, now);
  const dueAt = lockedUntil ?? new Date(now.getTime() + policy.windowMs);
  const isNear = triesLeft === 0 || policy.maxTries - triesLeft >= policy.warnFromTry;
  return {
    step: storeLockout({ subject, failedAt, lockedUntil, dueAt }),
    facts: isNear ? { triesLeft, lockedUntil: lockedUntil?.toISOString() } : {},
  };
}

/** Reads a subject's failures and holds its row until the transaction ends. */
export function holdLockout(trx: Trx, subject: string, now: Date): Promise<Lockout> {
  return trx
    .insertInto("lockouts")
    .values({ subject, failedAt: [], dueAt: now })
    .onConflict((conflict) => conflict.column("subject").doUpdateSet({ subject }))
    .returning(["failedAt", "lockedUntil"])
    .executeTakeFirstOrThrow();
}

export async function clearLockout(db: Db, subject: string): Promise<void> {
  await db.deleteFrom("lockouts").where("subject", "=", subject).execute();
}

export function pruneLockouts(club: Club): Promise<void> {
  return pruneDue(club.db, "lockouts", club.now());
}
