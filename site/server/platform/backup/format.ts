// A backup is gzipped JSON lines: a header, then sections, then `{"end": true}`. A section's first line
// names it, and each line after that is a row as a string, in PostgreSQL's own text for a record. That
// text is exact for every type, and the same in every version and on both engines.
import { sql } from "kysely";
import { z } from "zod";
import type { Trx } from "../database/tables.ts";

export const FORMAT = "players-club backup";

export const header = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  madeAt: z.string(),
  kind: z.enum(["real", "demo"]).nullable(),
  /** These give the rows their columns. A later release loads the rows under them, and then migrates. */
  migrations: z.array(z.string()),
  wrappedDataKey: z.string(),
});
export type Header = z.output<typeof header>;

export const marker = z.union([
  z.object({ table: z.string() }),
  /** Its rows are the jobs that had not been done, as JSON. */
  z.object({ queue: z.string() }),
  z.object({ sequence: z.string(), last: z.int() }),
  z.object({ end: z.literal(true) }),
]);
export type Marker = z.output<typeof marker>;

/** The club's tables, each with the columns that can be written. */
export async function clubTables(trx: Trx): Promise<Map<string, string[]>> {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select relname::text as name, array_agg(attname::text order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`.execute(trx);
  return new Map(rows.map(({ name, columns }) => [name, columns]));
}
