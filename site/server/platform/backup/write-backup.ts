import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { type RawBuilder, sql } from "kysely";
import type { Club } from "../club.ts";
import type { Trx } from "../database/tables.ts";
import { jsonLine } from "../json-line.ts";
import { manifest } from "../package-files.ts";
import { clubTables, FORMAT, type Header, type Marker } from "./format.ts";

type Write = (text: string) => Promise<unknown>;

const BATCH_CHARACTERS = 1_000_000;

const lineOf: (value: Header | Marker) => string = jsonLine;

/** The query gives one text column, `line`. Batches are sized by what they hold, since a row may be a picture. */
async function writeRows(trx: Trx, query: RawBuilder<unknown>, write: Write): Promise<void> {
  await sql`declare backed_up no scroll cursor for ${query}`.execute(trx);
  for (let size = 4; ; ) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(size)} from backed_up`.execute(trx);
    const text = rows.map(({ line }) => jsonLine(line)).join("");
    await write(text);
    if (rows.length < size) break;
    size = Math.ceil(size * Math.min(4, BATCH_CHARACTERS / text.length));
  }
  await sql`close backed_up`.execute(trx);
}

function writeSnapshot(club: Club, write: Write): Promise<void> {
  return club.transaction(async (trx) => {
    await sql`
      set transaction isolation level repeatable read, read only;
      set local datestyle = iso; set local intervalstyle = postgres; set local timezone = utc;
      set local extra_float_digits = 3; set local bytea_output = hex`.execute(trx);
    const row = await trx.selectFrom("club").select(["kind", "wrappedDataKey"]).executeTakeFirstOrThrow();
    const applied = await sql<{ name: string }>`select name from migrations order by name`.execute(trx);
    const migrations = applied.rows.map(({ name }) => name);
    const madeAt = new Date().toISOString();
    await write(lineOf({ format: FORMAT, release: manifest.version, madeAt, migrations, ...row }));

    for (const table of (await clubTables(trx)).keys()) {
      await write(lineOf({ table }));
      await writeRows(trx, sql`select (whole.*)::text as line from ${sql.id(table)} as whole`, write);
    }
    const queues = await sql<{ name: string }>`select name from pgboss.queue where name <> 'sweep'`.execute(trx);
    for (const { name } of queues.rows) {
      await write(lineOf({ queue: name }));
      const jobs = sql`
        select json_build_object('id', id, 'priority', priority, 'data', data)::text as line from pgboss.job
        where name = ${sql.lit(name)} and state not in ('completed', 'cancelled') order by created_on`;
      await writeRows(trx, jobs, write);
    }
    const sequences = await sql<{ sequence: string; last: number }>`
      select sequencename::text as sequence, last_value as last from pg_sequences
      where schemaname = current_schema() and last_value is not null`.execute(trx);
    await write([...sequences.rows, { end: true } as const].map(lineOf).join(""));
  });
}

/** Writes the whole club as it stood at one moment, uncompressed. */
export async function writeBackup(club: Club, write: Write): Promise<void> {
  if (!club.engine.embedded) return writeSnapshot(club, write);
  // The snapshot holds the only connection, so players must not wait on whoever reads the backup.
  const path = join(club.config.dataDir, `backup-${randomUUID()}`);
  await using spool = await open(path, "wx+", 0o600);
  await rm(path);
  await writeSnapshot(club, (text) => spool.appendFile(text));
  for await (const text of spool.createReadStream({ start: 0, encoding: "utf8", autoClose: false })) await write(text);
}
