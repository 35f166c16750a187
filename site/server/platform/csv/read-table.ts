import type { Mapping } from "#shared/contracts/imports.ts";
import { hasNoValue } from "./cells.ts";
import { type DateOrder, DayReader } from "./days.ts";
import { BadValue, Faults, ImportError } from "./faults.ts";
import { type ColumnSpec, findHeader, type Header, MAX_ROWS_ABOVE_HEADER } from "./header.ts";
import { type Row, readRows } from "./read-rows.ts";

export interface Column<Value> extends ColumnSpec {
  /** Given a cell that is not empty. Throws `BadValue`. */
  read(text: string, days: DayReader): Value;
}

type Columns = Record<string, Column<unknown>>;

/** A row's values. An optional one is null where its cell is empty, and undefined where the file has no such column. */
export type Values<Spec extends Columns> = {
  [Key in keyof Spec]:
    | ReturnType<Spec[Key]["read"]>
    | (Spec[Key] extends { required: true } ? never : null | undefined);
};

/** What a command knows about the file it was given. */
export interface ImportRequest {
  input: AsyncIterable<Buffer>;
  dateOrder?: DateOrder | undefined;
  /** What each column holds, in place of what its heading says. */
  mapping?: Mapping | null | undefined;
  /** Given on a dry run, which stores nothing. Takes each batch of rows as read. */
  show?: ((rows: object[]) => Promise<void>) | undefined;
}

export interface ImportSummary {
  added: number;
  updated: number;
  unchanged: number;
  skippedColumns: string[];
  /** What else the operator should know, a sentence each. */
  notes?: string[];
}

/** A CSV file with a header, read as records. Every import is built on this. */
export class Table<Spec extends Columns> {
  readonly #columns: Spec;
  readonly #request: ImportRequest;
  readonly #days: DayReader;
  #header: Header<keyof Spec & string> | undefined;
  #present: [key: string, column: Column<unknown>, place: number][] = [];

  constructor(columns: Spec, request: ImportRequest) {
    this.#columns = columns;
    this.#request = request;
    this.#days = new DayReader(request.dateOrder);
  }

  get skippedColumns(): string[] {
    return this.#header?.skipped ?? [];
  }

  /** Runs an import, and gives the columns in its faults the names that this file has for them. */
  async import(work: () => Promise<Omit<ImportSummary, "skippedColumns">>): Promise<ImportSummary> {
    try {
      return { ...(await work()), skippedColumns: this.skippedColumns };
    } catch (error) {
      if (!(error instanceof ImportError && this.#header)) throw error;
      const { row, places } = this.#header;
      const nameOf = (key: string): string => row.cells[places[key] ?? -1] ?? this.#columns[key]?.names[0] ?? key;
      throw new ImportError(error.faults.map((fault) => ({ ...fault, column: fault.column && nameOf(fault.column) })));
    }
  }

  /**
   * Yields batches of what `convert` makes of each row. A fault anywhere is thrown before the end,
   * so a caller that commits only after the last batch stores all or nothing.
   */
  async *read<Item>(convert: (values: Values<Spec>, line: number) => Item): AsyncGenerator<Item[]> {
    const faults = new Faults();
    for await (const rows of this.#rowsBelowHeader()) {
      const items: Item[] = [];
      for (const row of rows) {
        faults.check(row.line, () => items.push(convert(this.#valuesOf(row), row.line)));
      }
      if (items.length > 0) yield items;
    }
    const doubt = this.#days.doubt;
    if (doubt) faults.add(doubt);
    faults.throwIfAny();
  }

  async *#rowsBelowHeader(): AsyncGenerator<Row[]> {
    let rows: Row[] = [];
    for await (const batch of readRows(this.#request.input)) {
      rows = rows.concat(batch);
      if (this.#header || rows.length >= MAX_ROWS_ABOVE_HEADER) yield this.#withoutHeader(rows.splice(0));
    }
    yield this.#withoutHeader(rows);
  }

  #withoutHeader(rows: Row[]): Row[] {
    if (!this.#header) {
      this.#header = findHeader(rows, this.#columns, this.#request.mapping);
      const { places } = this.#header;
      this.#present = Object.entries(this.#columns).flatMap(([key, column]) => {
        const place = places[key];
        return place === undefined ? [] : [[key, column, place]];
      });
    }
    const { line, cells } = this.#header.row;
    // Files that were joined end to end repeat their header.
    const isRepeat = (row: Row): boolean => line > 0 && cells.every((cell, place) => cell === row.cells[place]);
    return rows.filter((row) => row.line > line && !isRepeat(row));
  }

  #valuesOf({ line, cells }: Row): Values<Spec> {
    const width = this.#header?.row.cells.length ?? 0;
    if (cells.length > width && cells.slice(width).some(Boolean)) {
      throw new BadValue(
        `has ${cells.length} cells, and the header ${width}. Put quotation marks round any cell that holds the separator.`,
      );
    }
    const values: Record<string, unknown> = {};
    for (const [key, column, place] of this.#present) {
      const text = cells[place] ?? "";
      const isEmpty = hasNoValue(text);
      if (isEmpty && column.required) throw new BadValue("is empty.", key);
      this.#days.moveTo(line, key);
      try {
        values[key] = isEmpty ? null : column.read(text, this.#days);
      } catch (error) {
        throw error instanceof BadValue ? new BadValue(error.message, key) : error;
      }
    }
    return values as Values<Spec>;
  }
}
