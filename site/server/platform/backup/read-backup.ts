import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { OperatorError } from "../operator-error.ts";
import { type Header, header, type Marker, marker } from "./format.ts";

const BATCH_CHARACTERS = 1_000_000;

/** Some of the rows that follow a marker. Every marker comes at least once. */
export type Batch = Marker & { rows: string[] };

export interface Backup {
  header: Header;
  /** These end only once the file's checksum has been found right. */
  batches: AsyncIterable<Batch>;
}

const damaged = (cause: string): OperatorError =>
  new OperatorError(`This is not a whole players-club backup (${cause}). Nothing was restored.`);

/** Not `readline`, which ends the process if the file turns out to be damaged after its reader has given up. */
async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string, void> {
  let unended = "";
  for await (const chunk of text) {
    const lines = chunk.split("\n");
    lines[0] = unended + lines[0];
    unended = lines.pop() ?? "";
    yield* lines;
  }
  if (unended) yield unended;
}

async function* batchesOf(lines: AsyncIterable<string>): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  let characters = 0;
  try {
    for await (const line of lines) {
      const value: unknown = JSON.parse(line);
      const isRow = typeof value === "string";
      if (batch && (!isRow || characters > BATCH_CHARACTERS)) {
        yield batch;
        batch = { ...batch, rows: [] };
        characters = 0;
      }
      if (batch && isRow) batch.rows.push(value);
      else batch = { ...marker.parse(value), rows: [] };
      characters += line.length;
    }
  } catch (error) {
    throw damaged((error as Error).message);
  }
  if (!batch || !("end" in batch)) throw damaged("it stops before its end");
}

export async function readBackup(file: Readable): Promise<Backup> {
  const lines = linesOf(pipeline(file, createGunzip(), () => {}).setEncoding("utf8"));
  try {
    return { header: header.parse(JSON.parse((await lines.next()).value ?? "")), batches: batchesOf(lines) };
  } catch {
    throw damaged("it does not begin as one");
  }
}
