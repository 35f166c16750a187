import { DAY_MS } from "./club-time.ts";

export const MAX_BREAK_DAYS = 30;
export const EXCLUSION_YEARS = [1, 5, 10] as const;

export type TimeAway = { days: number } | { years: number };

/** Years from 29 February end on 1 March, so that an exclusion is never a day short. */
export function endOfTimeAway(length: TimeAway, now: Date): Date {
  if ("days" in length) return new Date(now.getTime() + length.days * DAY_MS);
  return new Date(new Date(now).setUTCFullYear(now.getUTCFullYear() + length.years));
}
