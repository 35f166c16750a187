import type { Mapping } from "#shared/contracts/imports.ts";
import { ImportError, quoted } from "./faults.ts";
import type { Row } from "./read-rows.ts";

export interface ColumnSpec {
  /** The first is the name in the manual. Case, spaces and punctuation make no difference. */
  names: readonly [string, ...string[]];
  required?: true;
}

export interface Header<Key extends string> {
  row: Row;
  places: Partial<Record<Key, number>>;
  /** Headings that no column claims. */
  skipped: string[];
}

export const MAX_ROWS_ABOVE_HEADER = 30;

export function bareName(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/#|(?<=[\W_])(no|num|nbr|nr)\b/g, "number")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The columns that a row would name, were it the header. */
export function namedColumns<Key extends string>(row: Row, columns: Record<Key, ColumnSpec>): (Key | undefined)[] {
  const keys = Object.keys(columns) as Key[];
  const byName = new Map(keys.toReversed().flatMap((key) => columns[key].names.map((name) => [bareName(name), key])));
  return row.cells.map((cell) => byName.get(bareName(cell)));
}

export function checkIsCsv([first]: Row[]): void {
  if (!first) throw new ImportError([{ line: 1, cause: "the file is empty." }]);
  if (first.cells[0]?.startsWith("PK\u0003\u0004")) {
    throw new ImportError([{ line: 1, cause: "this is a workbook or a zip file. Save the sheet as CSV." }]);
  }
}

interface Reading<Key extends string> {
  row: Row;
  keys: (Key | undefined)[];
}

/** The first row that names the most columns. Titles and notes above it are passed over. */
export function likeliestHeader<Key extends string>(rows: Row[], columns: Record<Key, ColumnSpec>): Reading<Key> {
  const candidates = rows.slice(0, MAX_ROWS_ABOVE_HEADER).map((row) => {
    const keys = namedColumns(row, columns);
    return { row, keys, count: keys.filter(Boolean).length };
  });
  return candidates.reduce((best, each) => (each.count > best.count ? each : best));
}

/** A file that has no header is given one, on line 0, that numbers its columns. */
function mappedHeader<Key extends string>(
  rows: Row[],
  columns: Record<Key, ColumnSpec>,
  mapping: Mapping,
): Reading<Key> {
  const fail = (cause: string): never => {
    throw new ImportError([{ line: mapping.headerLine || 1, cause }]);
  };
  const numbered = { line: 0, cells: mapping.columns.map((_, place) => `${place + 1}`) };
  const row = [numbered, ...rows].find(({ line }) => line === mapping.headerLine) ?? fail("this line is not a header.");
  const unknown = mapping.columns.find((key) => key !== null && !Object.hasOwn(columns, key));
  if (unknown !== undefined) fail(`${quoted(unknown ?? "")} is not one of ${Object.keys(columns).join(", ")}.`);
  return { row, keys: row.cells.map((_, place) => (mapping.columns[place] ?? undefined) as Key | undefined) };
}

export function findHeader<Key extends string>(
  rows: Row[],
  columns: Record<Key, ColumnSpec>,
  mapping?: Mapping | null,
): Header<Key> {
  checkIsCsv(rows);
  const { row, keys } = mapping ? mappedHeader(rows, columns, mapping) : likeliestHeader(rows, columns);

  const places: Header<Key>["places"] = {};
  keys.forEach((key, place) => {
    if (!key) return;
    const earlier = places[key];
    if (earlier !== undefined) {
      const cause = `means the same as the earlier column ${quoted(row.cells[earlier] ?? "")}. Remove one of them.`;
      throw new ImportError([{ line: row.line || 1, column: row.cells[place], cause }]);
    }
    places[key] = place;
  });

  const missing = (Object.keys(columns) as Key[]).filter((key) => columns[key].required && places[key] === undefined);
  if (missing.length > 0) {
    const cause = `the header has no such column. It has ${row.cells.slice(0, 12).map(quoted).join(", ")}.`;
    throw new ImportError(missing.map((key) => ({ line: row.line || 1, column: columns[key].names[0], cause })));
  }
  return { row, places, skipped: row.cells.filter((cell, place) => cell && !keys[place]) };
}
