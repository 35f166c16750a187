import { addDays, type ClubDay, endOfMonth } from "./club-time.ts";

export const CAP_PERIODS = ["day", "week", "month", "ever"] as const;
export type CapPeriod = (typeof CAP_PERIODS)[number];

/** How often one player may do something, by the club's calendar. Weeks start on Monday. */
export interface FrequencyCap {
  count: number;
  period: CapPeriod;
}

export interface CapStatus extends FrequencyCap {
  remaining: number;
  limitReached: boolean;
  /** The day on which the count starts afresh, or null if it never does. */
  resetsOn: ClubDay | null;
}

/** Uses on or after this day count toward today's cap. */
export function periodStart(period: CapPeriod, today: ClubDay): ClubDay {
  if (period === "day") return today;
  if (period === "week") return addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  return period === "month" ? `${today.slice(0, 8)}01` : "1900-01-01";
}

export function nextPeriodStart(period: CapPeriod, today: ClubDay): ClubDay | null {
  if (period === "ever") return null;
  if (period === "week") return addDays(periodStart(period, today), 7);
  return addDays(period === "month" ? endOfMonth(today) : today, 1);
}

/** `used` counts from `periodStart`. Staff can lower a cap below it: that means "no more", not a debt. */
export function capStatus({ count, period }: FrequencyCap, used: number, today: ClubDay): CapStatus {
  const remaining = Math.max(0, count - used);
  return { count, period, remaining, limitReached: remaining === 0, resetsOn: nextPeriodStart(period, today) };
}
