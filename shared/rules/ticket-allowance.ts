import { type ClubDay, isSameMonth } from "./club-time.ts";

/** Each entry carries its place in its day and month, so the latest one is all that needs reading. */
export interface EntryCounts {
  day: ClubDay;
  dayCount: number;
  monthCount: number;
}

export interface TicketAllowance {
  leftToday: number;
  leftThisMonth: number;
}

export function countsOn(today: ClubDay, latest: EntryCounts | null): EntryCounts {
  // A node whose clock is a moment behind must not start the count again for yesterday.
  if (latest && latest.day >= today) return latest;
  return { day: today, dayCount: 0, monthCount: latest && isSameMonth(latest.day, today) ? latest.monthCount : 0 };
}

export function ticketAllowance(counts: EntryCounts, limits: { perDay: number; perMonth: number }): TicketAllowance {
  const leftThisMonth = Math.max(0, limits.perMonth - counts.monthCount);
  return { leftToday: Math.min(leftThisMonth, Math.max(0, limits.perDay - counts.dayCount)), leftThisMonth };
}
