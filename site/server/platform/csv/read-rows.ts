import { setImmediate as nextTurn } from "node:timers/promises";
import { CsvError, Parser } from "csv-parse";
import { ImportError } from "./faults.ts";

export interface Row {
  /** Where the row begins, counted from 1. */
  line: number;
  cells: string[];
}

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_BYTES = 16_384;
const MAX_ROW_BYTES = 65_536;
const LINE_BREAK = /\r\n|\n|\r/;

const TOO_LONG = `the row is longer than ${MAX_ROW_BYTES} bytes. Look for a quotation mark that never closes, and check that the file is CSV.`;
const PARSER_FAULTS: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: "a quotation mark opens here and never closes.",
  CSV_MAX_RECORD_SIZE: TOO_LONG,
};

/** csv-parse, handing over a chunk's rows together: a stream event for each row would double the time. */
class RowParser extends Parser {
  declare state: { expectedRecordLength: number; record: string[] };
  #rows: Row[] = [];
  #line = 1;

  constructor(delimiter: string) {
    super({
      delimiter,
      bom: true,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      max_record_size: MAX_ROW_BYTES,
    });
    // The same error reaches the callback in `rowsAfter`.
    this.on("error", () => {});
  }

  override push(record: string[] | null): boolean {
    if (!record) return true;
    // The parser builds an Error for each row unlike the first, which under a title is every row.
    this.state.expectedRecordLength = record.length;
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) this.#rows.push({ line: this.#line, cells });
    for (const cell of record) if (LINE_BREAK.test(cell)) this.#line += cell.split(LINE_BREAK).length - 1;
    this.#line++;
    return true;
  }

  /** The rows that this chunk completes. Null is the end of the file. */
  async rowsAfter(chunk: Buffer | null): Promise<Row[]> {
    const error = await new Promise((done) => (chunk ? this.write(chunk, done) : this.end(done)));
    if (error instanceof CsvError) {
      throw new ImportError([{ line: this.#line, cause: PARSER_FAULTS[error.code] ?? "the row is not valid CSV." }]);
    }
    if (error) throw error;
    // The parser's own limit does not count separators.
    if (this.state.record.length > MAX_ROW_BYTES) throw new ImportError([{ line: this.#line, cause: TOO_LONG }]);
    return this.#rows.splice(0);
  }
}

/** The separator that cuts the start of the file into the most cells. Titles and decimal commas cut it into fewer. */
async function parserFor(start: Buffer): Promise<RowParser> {
  const cuts: number[] = [];
  for (const separator of SEPARATORS) {
    const rows = await new RowParser(separator).rowsAfter(start.subarray(0, SAMPLE_BYTES)).catch(() => []);
    cuts.push(rows.reduce((sum, row) => sum + row.cells.length - 1, 0));
  }
  return new RowParser(SEPARATORS[cuts.indexOf(Math.max(...cuts))] ?? ",");
}

/** A CSV file's rows in batches, trimmed and without the empty ones. Memory does not grow with the file. */
export async function* readRows(input: AsyncIterable<Buffer>): AsyncGenerator<Row[]> {
  let parser: RowParser | undefined;
  let unread: Buffer = Buffer.alloc(0);
  for await (const chunk of input) {
    unread = Buffer.concat([unread, chunk]);
    if (unread.length < SAMPLE_BYTES) continue;
    parser ??= await parserFor(unread);
    yield await parser.rowsAfter(unread);
    unread = Buffer.alloc(0);
    // A server that is importing keeps answering.
    await nextTurn();
  }
  parser ??= await parserFor(unread);
  yield [...(await parser.rowsAfter(unread)), ...(await parser.rowsAfter(null))];
}
