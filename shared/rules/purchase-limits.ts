import { DAY_MS } from "./club-time.ts";

export const LIMIT_PERIODS = ["day", "week", "month"] as const;
export type LimitPeriod = (typeof LIMIT_PERIODS)[number];

export const MAX_LIMIT_CENTS = 10_000_000;
export const RAISE_DELAY_MS = DAY_MS;

/** A limit that a player has set on themselves. Null cents is no limit. */
export interface OwnLimit {
  cents: number | null;
  /** A looser limit, and the instant from which it counts. */
  next: { cents: number | null; from: string } | null;
}

const orEndless = (cents: number | null): number => cents ?? Number.POSITIVE_INFINITY;

export function ownLimitAt(limit: OwnLimit | undefined, now: Date): OwnLimit {
  if (limit?.next && new Date(limit.next.from) <= now) return { cents: limit.next.cents, next: null };
  return limit ?? { cents: null, next: null };
}

/** Lowering acts at once, and withdraws any raise. Raising or removing waits, so that it is never done on impulse. */
export function changeOwnLimit(stored: OwnLimit | undefined, cents: number | null, now: Date): OwnLimit {
  const limit = ownLimitAt(stored, now);
  if (orEndless(cents) <= orEndless(limit.cents)) return { cents, next: null };
  if (limit.next?.cents === cents) return limit;
  return { cents: limit.cents, next: { cents, from: new Date(now.getTime() + RAISE_DELAY_MS).toISOString() } };
}

/** The stricter of the two limits wins. One that was lowered below what is used means "no more", not a debt. */
export function remainingCents(clubCents: number | null, ownCents: number | null, usedCents: number): number | null {
  const limit = Math.min(orEndless(clubCents), orEndless(ownCents));
  return Number.isFinite(limit) ? Math.max(0, limit - usedCents) : null;
}

/** The period that leaves least to spend. Of equals it is the longest, since waiting out a shorter one would not help. */
export function tightest<Standing extends { remainingCents: number | null }>(
  shortestFirst: Standing[],
): Standing | undefined {
  return shortestFirst
    .filter((standing) => standing.remainingCents !== null)
    .reverse()
    .sort((one, other) => orEndless(one.remainingCents) - orEndless(other.remainingCents))[0];
}

/** Cents from dollars as typed, such as `$1,250.50`. Null if that is not an amount. */
export function typedCents(typed: string): number | null {
  const bare = typed.normalize("NFKC").replace(/^\s*\$?\s*|\s+$/g, "");
  if (!/^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/.test(bare)) return null;
  return Math.round(Number(bare.replaceAll(",", "")) * 100);
}
