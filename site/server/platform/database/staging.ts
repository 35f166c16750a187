import { randomBytes } from "node:crypto";
import { type RawBuilder, sql } from "kysely";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Database } from "./database.ts";

/** An unlogged table for one import's rows, dropped when the work ends. Its name holds the time that it was made. */
export async function withStagingTable<Result>(
  database: Database,
  columns: string,
  work: (table: RawBuilder<unknown>) => Promise<Result>,
): Promise<Result> {
  const name = `staging.t${Date.now()}_${randomBytes(4).toString("hex")}`;
  await database.execute(`create unlogged table ${name} (${columns})`);
  try {
    return await work(sql.raw(name));
  } finally {
    // A failure here must not hide how the import ended. `dropAbandonedStaging` takes what is left.
    await database.execute(`drop table ${name}`).catch(() => {});
  }
}

/** Drops what imports that crashed have left behind. */
export async function dropAbandonedStaging(database: Database): Promise<void> {
  const { rows } = await database.execute(
    "select tablename from pg_tables where schemaname = 'staging' and tablename < $1",
    [`t${Date.now() - DAY_MS}`],
  );
  for (const { tablename } of rows) await database.execute(`drop table if exists staging."${tablename}"`);
}
