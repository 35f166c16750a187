import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "../database/database.ts";
import { withStagingTable } from "../database/staging.ts";
import type { Trx } from "../database/tables.ts";
import type { Secrets } from "../secrets.ts";
import type { ImportRequest, ImportSummary } from "./read-table.ts";

export type ImportCounts = Omit<ImportSummary, "skippedColumns">;

/**
 * Stores a file of any size, all or nothing, a batch at a time. The rows wait in a staging table until
 * the last has been read, so that neither a slow file nor a slow reader of a dry run holds a transaction open.
 * They wait encrypted, since a crash would leave the table behind.
 */
export function storeWhenRead<Row extends { line: number }>(
  database: Database & Secrets,
  { show }: ImportRequest,
  batches: AsyncIterable<Row[]>,
  store: (trx: Trx, rows: Row[]) => Promise<ImportCounts>,
): Promise<ImportCounts> {
  return withStagingTable(database, "place integer primary key, sealed text", async (staged) => {
    let batchCount = 0;
    for await (const rows of batches) {
      await show?.(rows.map(({ line, ...asRead }) => asRead));
      await sql`insert into ${staged} values (${batchCount++}, ${database.seal(JSON.stringify(rows))})`.execute(
        database.db,
      );
    }

    return database.transaction(async (trx) => {
      // Two such imports at once could each find a row new.
      await sql`select pg_advisory_xact_lock(hashtext('players-club import')); savepoint before_import`.execute(trx);
      const total = { added: 0, updated: 0, unchanged: 0 };
      for (let place = 0; place < batchCount; place++) {
        const { rows } = await sql<{ sealed: string }>`select sealed from ${staged} where place = ${place}`.execute(
          trx,
        );
        const counts = await store(trx, JSON.parse(database.unseal(rows[0]?.sealed ?? "")));
        for (const name of ["added", "updated", "unchanged"] as const) total[name] += counts[name];
        await nextTurn();
      }
      if (show) await sql`rollback to before_import`.execute(trx);
      return total;
    });
  });
}
