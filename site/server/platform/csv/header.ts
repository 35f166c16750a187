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
  return row.cells.map((cell) =>
    keys.find((key) => columns[key].names.some((name) => bareName(name) === bareName(cell))),
  );
}

export function checkIsCsv([first]: Row[]): void {
  if (!first) throw new ImportError([{ line: 1, cause: "the file is empty." }]);
  if (first.cells[0]?.startsWith("PK\u0003\u0004")) {
    throw new ImportError([{ line: 1, cause: "this is a workbook or a zip file. Save the sheet as CSV." }]);
  }
}

/** The first row that names the most columns. Titles and notes above it are passed over. */
export function findHeader<Key extends string>(rows: Row[], columns: Record<Key, ColumnSpec>): Header<Key> {
  checkIsCsv(rows);
  const candidates = rows.slice(0, MAX_ROWS_ABOVE_HEADER).map((row) => {
    const keys = namedColumns(row, columns);
    return { row, keys, count: keys.filter(Boolean).length };
  });
  const { row, keys } = candidates.reduce((best, each) => (each.count > best.count ? each : best));

  const places: Header<Key>["places"] = {};
  keys.forEach((key, place) => {
    if (!key) return;
    const earlier = places[key];
    if (earlier !== undefined) {
      const cause = `means the same as the earlier column ${quoted(row.cells[earlier] ?? "")}. Remove one of them.`;
      throw new ImportError([{ line: row.line, column: row.cells[place], cause }]);
    }
    places[key] = place;
  });

  const missing = (Object.keys(columns) as Key[]).filter((key) => columns[key].required && places[key] === undefined);
  if (missing.length > 0) {
    const cause = `the header has no such column. It has ${row.cells.slice(0, 12).map(quoted).join(", ")}.`;
    throw new ImportError(missing.map((key) => ({ line: row.line, column: columns[key].names[0], cause })));
  }
  return { row, places, skipped: row.cells.filter((cell, place) => cell && !keys[place]) };
}
