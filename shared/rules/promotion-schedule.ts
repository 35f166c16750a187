import { addDays, type ClubDay, endOfMonth } from "./club-time.ts";

export const REPEATS = ["never", "weekly", "biweekly", "monthly", "quarterly"] as const;
export type Repeats = (typeof REPEATS)[number];

/** The days on which one drawing takes entries, both included. */
export interface Period {
  firstDay: ClubDay;
  lastDay: ClubDay;
}

/** Counted from the start each time, so that a schedule from the 31st returns to it after a short month. */
function firstDayOf(startsOn: ClubDay, repeats: Exclude<Repeats, "never">, index: number): ClubDay {
  if (repeats === "weekly" || repeats === "biweekly") return addDays(startsOn, index * (repeats === "weekly" ? 7 : 14));
  const monthEnd = endOfMonth(startsOn, index * (repeats === "monthly" ? 1 : 3));
  return addDays(monthEnd, Math.min(0, Number(startsOn.slice(8)) - Number(monthEnd.slice(8))));
}

/** The period that holds the day, or else the first after it. The one that holds `endsOn` is the last, and runs in full. */
export function periodFrom(
  day: ClubDay,
  { startsOn, repeats }: { startsOn: ClubDay; repeats: Repeats },
  endsOn: ClubDay | null,
): Period | null {
  if (repeats === "never") return endsOn && day <= endsOn ? { firstDay: startsOn, lastDay: endsOn } : null;
  let index = 0;
  while (firstDayOf(startsOn, repeats, index + 1) <= day) index++;
  const firstDay = firstDayOf(startsOn, repeats, index);
  if (endsOn && firstDay > endsOn) return null;
  return { firstDay, lastDay: addDays(firstDayOf(startsOn, repeats, index + 1), -1) };
}
