import { sql } from "kysely";
import { fromKysely, type PgBoss } from "pg-boss";
import { migrations } from "../../migrations/index.ts";
import type { Config } from "../config.ts";
import { unwrapWith } from "../data-key.ts";
import { openDatabase } from "../database/database.ts";
import { appliedMigrations, migrate, refuseLaterRelease } from "../database/migrate.ts";
import type { Trx } from "../database/tables.ts";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { startBoss } from "../queue.ts";
import { clubTables } from "./format.ts";
import type { Backup, Batch } from "./read-backup.ts";

/**
 * Triggers would refuse a closed drawing's entries and count others twice, foreign keys would fix an order
 * for the tables, and indexes are quicker to build afterwards. The function returned puts them all back.
 */
async function setGuardsAside(trx: Trx): Promise<() => Promise<unknown>> {
  const { rows } = await sql<{ off: string; back: string }>`
    with ours as (select oid, oid::regclass as name from pg_class where relnamespace = current_schema()::regnamespace and relkind = 'r')
    select format('alter table %s drop constraint %I', name, conname) as off,
      format('alter table %s add constraint %I %s', name, conname, pg_get_constraintdef(pg_constraint.oid)) as back, 1 as place
    from ours join pg_constraint on conrelid = ours.oid and contype = 'f'
    union all
    select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid), 2
    from ours join pg_index on indrelid = ours.oid and not indisunique and not indisexclusion
    union all
    select format('alter table %s disable trigger user', name), format('alter table %s enable trigger user', name), 3 from ours
    order by place`.execute(trx);
  const run = (statements: string[]): Promise<unknown> => sql.raw(statements.join(";")).execute(trx);
  await run(rows.map(({ off }) => off));
  return () => run(rows.map(({ back }) => back).reverse());
}

async function load(trx: Trx, boss: PgBoss, batches: AsyncIterable<Batch>): Promise<number> {
  const tables = await clubTables(trx);
  const putGuardsBack = await setGuardsAside(trx);
  // A migration may have stored rows, which the backup has too.
  await sql`truncate ${sql.join([...tables.keys()].map((name) => sql.id(name)))}`.execute(trx);
  let rowCount = 0;
  for await (const batch of batches) {
    if ("sequence" in batch) await sql`select setval(quote_ident(${batch.sequence}), ${batch.last})`.execute(trx);
    if (batch.rows.length === 0) continue;
    if ("queue" in batch) {
      const jobs = batch.rows.map((job) => JSON.parse(job));
      await boss.insert(batch.queue, jobs, { db: fromKysely(trx) });
    } else if ("table" in batch) {
      const [table, columns] = [
        sql.id(batch.table),
        sql.join((tables.get(batch.table) ?? []).map((name) => sql.id(name))),
      ];
      await sql`
        insert into ${table} (${columns}) overriding system value
        select ${columns} from unnest(${batch.rows}::${table}[])`.execute(trx);
      rowCount += batch.rows.length;
    }
  }
  await putGuardsBack();
  return rowCount;
}

/** Fills an empty database in one transaction, so that a failure leaves it empty. Returns the number of rows. */
export async function restoreBackup(config: Config, log: Log, backup: Backup, moreTables: string): Promise<number> {
  const { header, batches } = backup;
  refuseLaterRelease("backup", header.migrations, migrations);
  unwrapWith(config, header.wrappedDataKey);
  const itsMigrations = Object.entries(migrations).filter(([name]) => header.migrations.includes(name));

  async function fill(trx: Trx, boss: PgBoss): Promise<number> {
    if ((await appliedMigrations(trx)).length > 0) {
      throw new OperatorError("This database already holds a club. Restore into an empty DATA_DIR or a new database.");
    }
    await migrate(trx, Object.fromEntries(itsMigrations));
    if (moreTables) await sql.raw(moreTables).execute(trx);
    const rowCount = await load(trx, boss, batches);
    await migrate(trx, migrations);
    return rowCount;
  }

  const database = await openDatabase(config, log);
  try {
    const boss = await startBoss(database, log, { supervise: false });
    const rowCount = await database.transaction((trx) => fill(trx, boss)).finally(() => boss.stop());
    await database.execute("analyze");
    return rowCount;
  } finally {
    await database.engine.close();
  }
}
