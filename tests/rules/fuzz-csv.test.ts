import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readDraws } from "#server/features/results/import/read-draws.ts";
import { codeCell, dayCell, dollarsCell, integerCell, textCell, yesNoCell } from "#server/platform/csv/cells.ts";
import { DayReader } from "#server/platform/csv/days.ts";
import { BadValue, ImportError } from "#server/platform/csv/faults.ts";
import { readRows } from "#server/platform/csv/read-rows.ts";
import { Table } from "#server/platform/csv/read-table.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { inChunks, slowRuns, textFrom, unlessRefused } from "../support/fuzz.ts";

const FIGURES = ["0", "1", "12", "31", "000", "2027", "1e9", "E+", ".", ",", "-", "/", " ", ":", "$", '="', "x"];
const WORDS = ["Jan", "Sat", "th", "T", "7:30", "PM", "ET", "+05:00", "Z", "Midday", "PB", "(", ")", "[", "]", "yes"];
const RUNS = [" ", "1", "1,", "1 ", "1.", "1/", "a", "a ", "(", "-", "T1:", "no", '"'];
const cell = textFrom([...FIGURES, ...WORDS], 7);
const isDay = (day) => new Date(day).toISOString().slice(0, 10) === day;
const anyDay = fc.date({ min: new Date("1970-01-01"), max: new Date("2069-12-31"), noInvalidDate: true });
const isoDay = (date) => date.toISOString().slice(0, 10);

test.each([
  { name: "whole number", read: integerCell(1, 5000), isSound: (n) => Number.isInteger(n) && n >= 1 && n <= 5000 },
  { name: "dollar", read: dollarsCell(1e9), isSound: (n) => Number.isInteger(n) && n >= 0 && n <= 1e9 },
  { name: "code", read: codeCell, isSound: (code) => typeof code === "string" },
  { name: "text", read: textCell(20), isSound: (text) => !text.includes("\0") },
  { name: "yes or no", read: yesNoCell, isSound: (value) => typeof value === "boolean" },
  { name: "date", read: (text) => dayCell(text, new DayReader()), isSound: isDay },
])("any $name cell gives a sound value or a named fault, and quickly", async ({ read, isSound }) => {
  await fc.assert(
    fc.asyncProperty(cell.filter(Boolean), async (text) => {
      const value = await unlessRefused(BadValue, () => read(text));
      return value === undefined || isSound(value);
    }),
  );
  expect(await slowRuns(RUNS, read, { OwnError: BadValue, openings: ["1", '="'] })).toEqual([]);
});

test("amounts and dates come back as they were written", async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.constantFrom("en-US", "de-DE", "fr-FR"), (cents, locale) => {
      expect(dollarsCell(1e9)((cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }))).toBe(cents);
    }),
  );
  const style = fc.constantFrom("short", "medium", "long", "full");
  await fc.assert(
    fc.property(
      anyDay,
      style,
      fc.constantFrom(["en-US", "mdy"], ["en-GB", "dmy"]),
      (date, dateStyle, [locale, order]) => {
        const written = date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
        expect(new DayReader(order).read(written)).toBe(isoDay(date));
      },
    ),
  );
});

const rowsOf = async (input) => (await Array.fromAsync(readRows(input))).flat();

test("quoted rows come back whole, with their line numbers, however the bytes arrive", async () => {
  const text = textFrom(["a", ",", '"', "\r\n", " "], 4).map((inner) => `<${inner.toWellFormed()}>`);
  const rows = fc.array(fc.array(text, { minLength: 4, maxLength: 4 }), { minLength: 1 });
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(
    fc.asyncProperty(rows, ending, fc.boolean(), fc.integer({ min: 1, max: 99 }), async (written, end, bom, size) => {
      const read = await rowsOf(inChunks(stringify(written, { quoted: true, record_delimiter: end, bom }), size));
      expect(read.map(({ cells }) => cells)).toEqual(written);
      const above = written.slice(0, -1).map((row) => `${row}\n`);
      expect(read.at(-1).line).toBe(above.join("").split(/\r\n|\n|\r/).length);
    }),
  );
});

const COLUMNS = {
  id: { names: ["id", "game number", "game"], required: true, read: integerCell(0, 1e6) },
  price: { names: ["price", "ticket price", "cost"], read: dollarsCell(1e9) },
  day: { names: ["date", "start date", "on sale"], read: dayCell },
};
const readTable = (content) =>
  Array.fromAsync(new Table(COLUMNS, { input: inChunks(content) }).read((values) => values));

const SETUP = { rules: [{ repeats: false, max: 69 }], schedule: [] };
const readResults = (content, columns) => readDraws({ input: inChunks(content), columns }, SETUP, "America/Phoenix");

/** A header of these headings over rows of these cells, or of anything. */
const fileOf = (headings, likely) =>
  fc
    .tuple(
      fc.oneof(fc.constant(headings.slice(0, 3)), fc.shuffledSubarray(headings), fc.array(textFrom(headings, 2))),
      fc.array(fc.tuple(...likely.map((good) => fc.oneof({ weight: 3, arbitrary: fc.constant(good) }, cell))), {
        maxLength: 3,
      }),
      fc.constantFrom(",", ";", "\t"),
    )
    .map(([header, rows, separator]) => [header, ...rows].map((row) => row.join(separator)).join("\n"));

test("any file gives records or faults with line numbers", async () => {
  const files = fc.oneof(fileOf(["ID", "Price", "Date", "Game #", ""], ["7", "5.00", "2027-01-31"]), fc.uint8Array());
  const read = await Promise.all(
    (await fc.sample(files)).map((file) => unlessRefused(ImportError, () => readTable(file))),
  );
  expect(read.flat(2).filter(Boolean).length).toBeGreaterThan(10);
});

test("any results file, under any layout, gives sound draws or named faults", async () => {
  const headings = ["Date", "Numbers", "Time", "Draw", "Year", "Month", "Day", "Ball 1", "Midday Numbers", "PP", ""];
  const columns = fc.option(textFrom(["date,", "numbers,", "time", "skip,", "number,"], 4), {
    nil: undefined,
    freq: 2,
  });
  const cases = await fc.sample(fc.tuple(fileOf(headings, ["2027-01-31", "05 12 31", "7:30 PM"]), columns), 1000);
  const read = await Promise.all(cases.map((each) => unlessRefused(OperatorError, () => readResults(...each))));
  const draws = read.flatMap((file) => file?.draws ?? []);
  expect(draws.length).toBeGreaterThan(10);
  for (const { date, numbers, drawnAt } of draws) {
    expect([isDay(date), numbers.every(Number.isInteger), Number.isNaN(drawnAt?.getTime())]).toEqual([
      true,
      true,
      false,
    ]);
  }
});

test.each([
  { where: "a heading", read: (text) => readTable(`${text}\n${text}\n${text}\n`), runs: [...RUNS, ",", "\n", "a\r"] },
  { where: "a results heading", read: (text) => readResults(`Date;Numbers;${text}\n`) },
  { where: "a draw's date", read: (text) => readResults(`Draw\tNumbers\n${text}\t1 2 3\n`) },
  { where: "a draw's numbers", read: (text) => readResults(`Date\tNumbers\n2027-01-31\t${text}\n`) },
  { where: "a draw's time", read: (text) => readResults(`Date\tNumbers\tTime\n2027-01-31\t1 2 3\t${text}\n`) },
])("a very long run in $where is dealt with quickly", async ({ read, runs = RUNS }) => {
  expect(await slowRuns(runs, (text) => read(`1${text}`), { OwnError: ImportError })).toEqual([]);
});

test("a row of nothing but separators is refused at the limit, like any other", async () => {
  await expect(rowsOf(inChunks(`a,b\n${",".repeat(1_000_000)}`))).rejects.toThrow(/^Line 2: the row is longer than/);
});
