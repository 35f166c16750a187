import { ReadableStream } from "node:stream/web";
import { stringify } from "csv-stringify/sync";

export type CsvCell = string | number | null;

/**
 * A CSV file as an answer, written a batch at a time as the caller takes it. A cell that a spreadsheet
 * would run as a formula gets a leading apostrophe, and the byte order mark makes Excel read UTF-8.
 */
export function csvDownload(
  fileName: string,
  headings: string[],
  batches: AsyncIterable<CsvCell[][]> | Iterable<CsvCell[][]>,
): Response {
  const encode = (rows: CsvCell[][], bom = false): Buffer =>
    Buffer.from(
      stringify(rows, { bom, escape_formulas: true, record_delimiter: "windows", quoted_match: /[\r\n;\t]/ }),
    );
  async function* chunks(): AsyncGenerator<Buffer> {
    yield encode([headings], true);
    for await (const rows of batches) if (rows.length > 0) yield encode(rows);
  }
  return new Response(ReadableStream.from(chunks()) as BodyInit, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${fileName.replace(/[^\w.-]/g, "-")}"`,
      "cache-control": "no-store",
    },
  });
}
