import { hasNoValue, integerCell } from "#server/platform/csv/cells.ts";
import { calendarDay, type DayReader, monthNumber, splitDateAndTime } from "#server/platform/csv/days.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import type { Row } from "#server/platform/csv/read-rows.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { NewResult } from "../tables.ts";
import { type Column, holdsNumbers, type Layout, type Role, roleOf } from "./layout.ts";
import { ballCell, type ListedNumbers, multiplierCell, numbersCell } from "./number-cells.ts";
import { isPartOfDay } from "./times.ts";

/** A draw as its row gives it, before the game's rules have been consulted. */
export interface FileDraw extends NewResult {
  line: number;
  time: string | undefined;
  /** The columns that it was read from. */
  columns: Column[];
}

const drawNumberCell = integerCell(0, 2_147_483_647);
const SUMMARY_LABEL = /^(totals?|sum|average|count)\b/i;
const TRAILING_WORD = /[\s,(-]+([a-z]{3,}(?:-day)?)\)?$/i;

export const isOfDate = ({ role }: Column): boolean => ["date", "year", "month", "day"].includes(role);

/** Reads a cell that has a value, and names its column in a fault. */
function readCell<Value>(row: Row, column: Column | undefined, read: (text: string) => Value): Value | null {
  const text = column ? (row.cells[column.place] ?? "") : "";
  try {
    return hasNoValue(text) ? null : read(text);
  } catch (error) {
    throw error instanceof BadValue ? new BadValue(error.message, column?.name) : error;
  }
}

function attempt<Value>(read: () => Value): Value | BadValue {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadValue) return error;
    throw error;
  }
}

const withRole = (columns: Column[], role: Role): Column | undefined => columns.find((each) => each.role === role);

export class DrawReader {
  readonly #layout: Layout;
  readonly #days: DayReader;
  readonly #isDigitGame: boolean;
  /** The columns of each draw that a row holds. */
  readonly #groups: Column[][];
  #hasBegun = false;

  constructor(layout: Layout, days: DayReader, isDigitGame: boolean) {
    this.#layout = layout;
    this.#days = days;
    this.#isDigitGame = isDigitGame;
    const parts = new Set(layout.columns.filter(holdsNumbers).map(({ partOfDay }) => partOfDay));
    this.#groups = [...parts].map((part) =>
      layout.columns.filter((column) => column.partOfDay === part || (!column.partOfDay && isOfDate(column))),
    );
  }

  /** None for a title, a header, a footer or a day without a draw. */
  read(row: Row): FileDraw[] {
    return this.#groups.flatMap((columns) => this.#drawIn(row, columns) ?? []);
  }

  #drawIn(row: Row, columns: Column[]): FileDraw | null {
    const hasDigits = (column: Column): boolean => /\d/.test(row.cells[column.place] ?? "");
    if (!columns.some((column) => holdsNumbers(column) && hasDigits(column))) return null;
    const listed = attempt(() => this.#numbersIn(row, columns));
    const when = attempt(() => this.#dateIn(row, columns));
    if (when instanceof BadValue) {
      const label = row.cells[columns.find(isOfDate)?.place ?? 0] ?? "";
      // A row with a draw's numbers is a draw, whatever has happened to its date.
      if (listed instanceof BadValue || listed.numbers.length < 2) return null;
      const mayBeUnreadHeader = label && !this.#layout.header && !this.#hasBegun;
      const isHeader =
        !columns.some((column) => isOfDate(column) && hasDigits(column)) &&
        (roleOf(label) || (mayBeUnreadHeader && listed.numbers.every((number, place) => number === place + 1)));
      if (isHeader || [label, row.cells[0] ?? ""].some((text) => SUMMARY_LABEL.test(text))) return null;
      throw when;
    }
    this.#hasBegun = true;
    if (listed instanceof BadValue) throw listed;
    const width = this.#layout.header?.cells.length ?? Infinity;
    if (row.cells.slice(width).some(Boolean)) {
      throw new BadValue(
        `has ${row.cells.length} cells, and the header ${width}. Put quotation marks round any cell that holds the separator, or name the columns with --columns.`,
      );
    }

    const cell = <Value>(role: Role, read: (text: string) => Value): Value | null =>
      readCell(row, withRole(columns, role), read);
    return {
      line: row.line,
      columns,
      date: when.date,
      time:
        cell("time", (text) => splitDateAndTime(text).time ?? text) ??
        columns.find(holdsNumbers)?.partOfDay ??
        when.time,
      drawnAt: null,
      drawNumber: cell("drawNumber", (text) => drawNumberCell(text.replace(/^#\s*/, ""))),
      numbers: listed.numbers,
      bonus: cell("bonus", ballCell) ?? listed.bonus ?? null,
      multiplier: cell("multiplier", multiplierCell) ?? listed.multiplier ?? null,
    };
  }

  #numbersIn(row: Row, columns: Column[]): ListedNumbers {
    const all: ListedNumbers = { numbers: [] };
    for (const column of columns.filter(holdsNumbers)) {
      const read = (text: string): ListedNumbers =>
        column.role === "number" ? { numbers: [ballCell(text)] } : numbersCell(text, this.#isDigitGame);
      const { numbers = [], ...extras } = readCell(row, column, read) ?? {};
      Object.assign(all, extras).numbers.push(...numbers);
    }
    return all;
  }

  #dateIn(row: Row, columns: Column[]): { date: ClubDay; time?: string | undefined } {
    const column = withRole(columns, "date");
    if (!column) {
      const parts = (["year", "month", "day"] as const).map((role) => readCell(row, withRole(columns, role), String));
      const [year, month, day] = parts.map((part) => part?.replace(/\.0+$/, "") ?? "") as [string, string, string];
      const date = calendarDay(year, monthNumber(month), Number(day));
      if (date) return { date };
      const cause = `year ${quoted(year)}, month ${quoted(month)} and day ${quoted(day)} are not a date.`;
      throw new BadValue(cause, columns.find(isOfDate)?.name);
    }
    this.#days.moveTo(row.line, column.name);
    const when = readCell(row, column, (text) => {
      const word = text.length < 100 ? TRAILING_WORD.exec(text) : null;
      if (word?.[1] && isPartOfDay(word[1])) return { date: this.#days.read(text.slice(0, word.index)), time: word[1] };
      return { date: this.#days.read(text), time: splitDateAndTime(text).time };
    });
    if (!when) throw new BadValue("is empty.", column.name);
    return when;
  }
}
