import type { Database } from "./database.ts";

export const UPKEEP_INTERVAL_MS = 60_000;

/**
 * What a PostgreSQL server does in the background and PGlite never does: vacuum and analyse the
 * tables that have changed enough, by autovacuum's own thresholds, then take a checkpoint.
 */
export async function keepUp(database: Database): Promise<void> {
  await database.execute("select pg_stat_force_next_flush()");
  const { rows } = await database.execute(`
    select relid::regclass::text as name
    from pg_stat_all_tables join pg_class on pg_class.oid = relid
    where relpersistence = 'p' and relkind = 'r'
      and (n_dead_tup > 50 + 0.2 * reltuples or (schemaname = 'public' and n_mod_since_analyze > 50 + 0.1 * reltuples))`);
  // A statement for each table, so that waiting calls get their turn in between.
  for (const { name } of rows) await database.execute(`vacuum (analyze) ${name}`);
  await database.execute("checkpoint");
}
