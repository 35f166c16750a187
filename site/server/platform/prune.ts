import { sql } from "kysely";
import type { Db } from "./database/tables.ts";

const BATCH_ROWS = 5000;

/** Deletes the rows whose `due_at` has passed, in batches that keep no one waiting long. */
export async function pruneDue(db: Db, tableName: string, now: Date): Promise<void> {
  const table = sql.table(tableName);
  const batch = sql`
    delete from ${table}
    where ctid = any (array(select ctid from ${table} where due_at <= ${now} limit ${BATCH_ROWS} for update skip locked))`;
  while ((await batch.execute(db)).numAffectedRows === BigInt(BATCH_ROWS));
}
