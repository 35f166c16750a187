import { DAY_MS, HOUR_MS, MINUTE_MS } from "./club-time.ts";

/** The schedule that Standard Webhooks recommends: ten tries over three days. */
const PAUSES_MS = [5000, 5 * MINUTE_MS, 30 * MINUTE_MS, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS)];
const JITTER = 0.1;

/** How long a `Retry-After` header asks for, up to a day. It gives seconds or a date. */
export function retryAfterMs(header: string | undefined, nowMs: number): number {
  const asked = /^\d+$/.test(header ?? "") ? Number(header) * 1000 : Date.parse(header ?? "") - nowMs;
  return Math.min(Math.max(asked || 0, 0), DAY_MS);
}

/** The wait after this many failed tries, or null once they have run out. `chance` is from 0 to 1. */
export function pauseAfterTry(tries: number, askedMs: number, chance: number): number | null {
  const pauseMs = PAUSES_MS[tries - 1];
  return pauseMs === undefined ? null : Math.max(askedMs, Math.round(pauseMs * (1 + JITTER * chance)));
}
