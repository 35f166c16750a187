import type { Language } from "./language.ts";

export interface Formats {
  number(value: number): string;
  /** Cents show only where there are some. */
  money(cents: number): string;
  /** A club day, `YYYY-MM-DD`. */
  day(day: string): string;
  /** An ISO 8601 instant on the club's clock, with the zone's name. */
  time(instant: string): string;
  dayAndTime(instant: string): string;
}

const TIME = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;

/** Both languages use United States conventions, whatever the zone and locale of the machine. */
export function formatsFor(language: Language, timeZone: string): Formats {
  const locale = `${language}-US`;
  const date = (value: string, options: Intl.DateTimeFormatOptions): string =>
    // Engines disagree on the space before "PM", and a pre-rendered page must match the browser's text.
    new Date(value).toLocaleString(locale, options).replace(/\s/g, " ");
  return {
    number: (value) => value.toLocaleString(locale),
    money: (cents) => `$${(cents / 100).toLocaleString(locale, { minimumFractionDigits: cents % 100 ? 2 : 0 })}`,
    day: (day) => date(day, { timeZone: "UTC", dateStyle: "long" }),
    time: (instant) => date(instant, { timeZone, ...TIME }),
    dayAndTime: (instant) => date(instant, { timeZone, month: "long", day: "numeric", ...TIME }),
  };
}
