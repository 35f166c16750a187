import type { ClubDay } from "#shared/rules/club-time.ts";
import { BadValue, quoted } from "./faults.ts";

export const DATE_ORDERS = ["mdy", "dmy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const TIME_OF_DAY = /(?:T|,?(?<!\s)\s+)(\d{1,2}:\d{2}.*)$/i;
const SAY_THE_ORDER = "Add --dates mdy (month first) or --dates dmy (day first), or write dates as 2027-01-31.";

/** Parts a cell such as `Sat 1/2/2027 7:30 PM` into its date and its time. */
export function splitDateAndTime(text: string): { date: string; time: string | undefined } {
  return { date: text.replace(WEEKDAY, "").replace(TIME_OF_DAY, ""), time: TIME_OF_DAY.exec(text)?.[1] };
}

export function monthNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  return text.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}

/** Null if the calendar has no such day. Two-digit years follow the spreadsheets' rule, but reach further ahead. */
export function calendarDay(yearText: string, month: number, dayOfMonth: number): ClubDay | null {
  if (!/^(\d{2}|(19|2\d)\d{2})$/.test(yearText)) return null;
  const short = Number(yearText);
  const year = yearText.length === 4 ? short : short + (short < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === dayOfMonth ? date.toISOString().slice(0, 10) : null;
}

/**
 * Reads one file's dates. `01/02/2027` is taken as month first for the time being, and the file
 * passes only if the caller gave the order or another of its dates, such as `01/31/2027`, proves it.
 */
export class DayReader {
  #order: DateOrder | undefined;
  #guess: { order: DateOrder; line: number; column: string; cause: string } | undefined;
  #line = 0;
  #column = "";
  #lastText = "";
  #lastDay = "";

  constructor(order?: DateOrder) {
    this.#order = order;
  }

  /** The first date that was guessed at, unless the guess has been proved. */
  get doubt(): { line: number; column: string; cause: string } | undefined {
    return this.#guess?.order === this.#order ? undefined : this.#guess;
  }

  moveTo(line: number, column: string): void {
    this.#line = line;
    this.#column = column;
  }

  read(text: string): ClubDay {
    // Large files repeat one date for thousands of rows.
    if (text === this.#lastText) return this.#lastDay;
    const day = this.#parse(splitDateAndTime(text).date, text);
    if (!day) {
      const hint = /^\d{5}(\.\d+)?$/.test(text)
        ? "It looks like a spreadsheet's day count: format the column as dates."
        : "Write it as 2027-01-31.";
      throw new BadValue(`${quoted(text)} is not a date. ${hint}`);
    }
    this.#lastText = text;
    this.#lastDay = day;
    return day;
  }

  #parse(date: string, text: string): ClubDay | null {
    const parts =
      /^(\d{4})(\d{2})(\d{2})$/.exec(date)?.slice(1) ?? date.replace(/(?<=\d)(st|nd|rd|th)\b/i, "").split(/[\s/.,-]+/);
    const [first = "", second = "", third = ""] = parts;
    if (parts.length !== 3) return null;
    if (/^\d{4}$/.test(first)) return calendarDay(first, monthNumber(second), Number(third));

    const readings = {
      mdy: calendarDay(third, monthNumber(first), Number(second)),
      dmy: calendarDay(third, monthNumber(second), Number(first)),
    };
    if (/[a-z]/i.test(date) || readings.mdy === readings.dmy) return readings.mdy ?? readings.dmy;

    if (!readings.mdy || !readings.dmy) this.#order ??= readings.mdy ? "mdy" : "dmy";
    if (this.#order && !readings[this.#order]) {
      throw new BadValue(`${quoted(text)} has its day and month in the other order from the rest. ${SAY_THE_ORDER}`);
    }
    if (this.#order) return readings[this.#order];

    const cause = `${quoted(text)} could be ${readings.mdy} or ${readings.dmy}. ${SAY_THE_ORDER}`;
    this.#guess ??= { order: date.includes(".") ? "dmy" : "mdy", line: this.#line, column: this.#column, cause };
    return readings[this.#guess.order];
  }
}
