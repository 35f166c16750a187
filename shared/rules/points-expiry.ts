import { addDays, type ClubDay, DAY_MS, endOfMonth } from "./club-time.ts";

export const WARNING_DAYS = 30;

/** All that a player earned with one expiry, less what was reversed. */
export interface Lot {
  points: number;
  earnedOn: ClubDay;
  /** Null for points that were earned while expiry was off. */
  expiresOn: ClubDay | null;
}

/** Time away from the club. It ends as `until` begins. */
export interface Pause {
  from: ClubDay;
  until: ClubDay;
}

/** The oldest points are spent first, so a balance consists of the newest that were earned. */
export function lotsHeld(balance: number, newestFirst: Lot[]): Lot[] {
  let left = balance;
  return newestFirst.flatMap((lot) => {
    const points = Math.min(left, lot.points);
    if (points <= 0) return [];
    left -= points;
    return { ...lot, points };
  });
}

/** A lot's last day, once the days of each pause that it lived through are added. It is still a month's end. Null is never. */
export function lastDayOf({ earnedOn, expiresOn }: Lot, pauses: Pause[]): ClubDay | null {
  if (!expiresOn) return null;
  let lastDay = expiresOn;
  // Pauses can overlap, and a day counts once.
  let countedUntil = earnedOn;
  for (const { from, until } of pauses.toSorted((first, second) => first.from.localeCompare(second.from))) {
    if (from > endOfMonth(lastDay) || until <= countedUntil) continue;
    if (until > "9000") return null;
    lastDay = addDays(lastDay, (Date.parse(until) - Date.parse(from > countedUntil ? from : countedUntil)) / DAY_MS);
    countedUntil = until;
  }
  return endOfMonth(lastDay);
}
