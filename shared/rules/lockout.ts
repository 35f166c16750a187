export interface LockoutPolicy {
  maxTries: number;
  /** Failures older than this are forgotten. */
  windowMs: number;
  lockMs: number;
}

export interface Lockout {
  failedAt: Date[];
  lockedUntil: Date | null;
}

export const NO_FAILURES: Lockout = { failedAt: [], lockedUntil: null };

/** When the lock lifts, or null if there is none now. */
export function activeLock(lockout: Pick<Lockout, "lockedUntil">, now: Date): Date | null {
  return lockout.lockedUntil && lockout.lockedUntil > now ? lockout.lockedUntil : null;
}

/** Counts one more failure. The last allowed one starts the lock, and the count starts afresh behind it. */
export function afterFailure(lockout: Lockout, policy: LockoutPolicy, now: Date): Lockout & { triesLeft: number } {
  const recent = lockout.failedAt.filter((time) => now.getTime() - time.getTime() < policy.windowMs);
  const triesLeft = policy.maxTries - recent.length - 1;
  if (triesLeft > 0) return { failedAt: [...recent, now], lockedUntil: null, triesLeft };
  return { failedAt: [], lockedUntil: new Date(now.getTime() + policy.lockMs), triesLeft: 0 };
}
