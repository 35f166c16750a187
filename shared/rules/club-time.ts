/** A calendar day in the club's time zone, as `YYYY-MM-DD`. Such days sort as text. */
export type ClubDay = string;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const wallClocks = new Map<string, Intl.DateTimeFormat>();

/** `YYYY-MM-DD HH:MM:SS` on a wall clock in the zone. Swedish happens to write it that way. */
export function wallClock(instant: Date, timeZone: string): string {
  let format = wallClocks.get(timeZone);
  if (!format) {
    format = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
    wallClocks.set(timeZone, format);
  }
  return format.format(instant);
}

export function clubDay(instant: Date, timeZone: string): ClubDay {
  return wallClock(instant, timeZone).slice(0, 10);
}

export function clubHour(instant: Date, timeZone: string): number {
  return Number(wallClock(instant, timeZone).slice(11, 13));
}

/** The instant at which the club's wall clocks show this day and time (`HH:MM` or `HH:MM:SS`). */
export function clubInstant(day: ClubDay, time: string, timeZone: string): Date {
  const wanted = Date.parse(`${day}T${time}Z`);
  const correct = (guess: number): number =>
    guess + wanted - Date.parse(`${wallClock(new Date(guess), timeZone).replace(" ", "T")}Z`);
  // The second pass is for a first guess that fell on the other side of a change of daylight time.
  return new Date(correct(correct(wanted)));
}

export function isSameMonth(first: ClubDay, second: ClubDay): boolean {
  return first.slice(0, 7) === second.slice(0, 7);
}

export function addDays(day: ClubDay, days: number): ClubDay {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The last day of the month that lies `monthsAhead` after the day's own. */
export function endOfMonth(day: ClubDay, monthsAhead = 0): ClubDay {
  const date = new Date(day);
  return new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsAhead + 1, 0)).toISOString().slice(0, 10);
}

/** Where today lies against a range that includes both its days. A missing end is open. */
export function placeInRange(
  today: ClubDay,
  first: ClubDay | null,
  last: ClubDay | null,
): "before" | "within" | "after" {
  if (first && today < first) return "before";
  return last && today > last ? "after" : "within";
}

/** The last moment before a deadline reads better than the midnight that follows it. */
export function lastMoment(deadline: string): string {
  return new Date(Date.parse(deadline) - 1).toISOString();
}
