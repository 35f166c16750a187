import { addDays, type ClubDay, clubDay, clubInstant, MINUTE_MS } from "./club-time.ts";

/** Draws from `first` to `last` on the club's wall clocks. A `last` before `first` lies in the next day. */
export interface DrawHours {
  /** The days on which these hours begin; 0 is Sunday. */
  weekdays: number[];
  /** `HH:MM` */
  first: string;
  last: string;
  everyMinutes: number;
}

export type DrawSchedule = readonly DrawHours[];

function* drawsOf(hours: DrawHours, day: ClubDay, timeZone: string): Generator<number> {
  if (!hours.weekdays.includes(new Date(day).getUTCDay())) return;
  const start = clubInstant(day, hours.first, timeZone).getTime();
  const end = clubInstant(addDays(day, hours.last < hours.first ? 1 : 0), hours.last, timeZone).getTime();
  for (let at = start; at <= end; at += hours.everyMinutes * MINUTE_MS) yield at;
}

/** Every scheduled draw later than `after` and no later than `until`, in order. */
export function drawsBetween(schedule: DrawSchedule, after: Date, until: Date, timeZone: string): Date[] {
  const times = new Set<number>();
  const lastDay = clubDay(until, timeZone);
  for (let day = addDays(clubDay(after, timeZone), -1); day <= lastDay; day = addDays(day, 1)) {
    for (const hours of schedule) {
      for (const at of drawsOf(hours, day, timeZone)) if (at > after.getTime() && at <= until.getTime()) times.add(at);
    }
  }
  return [...times].sort((first, second) => first - second).map((at) => new Date(at));
}

/** Null for a game without a schedule. */
export function nextDrawAt(schedule: DrawSchedule, after: Date, timeZone: string): Date | null {
  // Most games draw within the day. Every schedule repeats within a week.
  for (const days of [1, 8]) {
    const [next] = drawsBetween(schedule, after, new Date(after.getTime() + days * 1440 * MINUTE_MS), timeZone);
    if (next) return next;
  }
  return null;
}

export function drawsSeveralTimesADay(schedule: DrawSchedule): boolean {
  const weekdays = schedule.flatMap((hours) => hours.weekdays);
  return schedule.some(({ first, last }) => first !== last) || new Set(weekdays).size < weekdays.length;
}
