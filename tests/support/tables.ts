import { readConfig } from "#server/platform/config.ts";
import { openDatabase } from "#server/platform/database/database.ts";
import { createLog } from "#server/platform/log.ts";

/** Opens a database that no server holds, without migrating it. */
export async function withDatabase(env, work) {
  const config = readConfig({ LOG_LEVEL: "error", ...env });
  const database = await openDatabase(config, createLog(config));
  try {
    return await work(async (text, values) => (await database.execute(text, values)).rows);
  } finally {
    await database.engine.close();
  }
}

/** Every table's rows, and every sequence, index, trigger, constraint and waiting job, as values that can be compared. */
export function wholeDatabase(env) {
  return withDatabase(env, async (rows) => {
    const whole = {};
    for (const { tablename } of await rows("select tablename from pg_tables where schemaname = 'public'"))
      whole[tablename] = (await rows(`select * from "${tablename}"`)).map((row) => JSON.stringify(row)).sort();
    const ours = "(select oid from pg_class where relnamespace = 'public'::regnamespace)";
    for (const [name, query] of Object.entries({
      "(sequences)":
        "select sequencename || ' ' || coalesce(last_value, 0) from pg_sequences where schemaname = 'public'",
      "(indexes)": "select indexname from pg_indexes where schemaname = 'public'",
      "(triggers)": `select tgrelid::regclass || tgname || tgenabled::text from pg_trigger where not tgisinternal and tgrelid in ${ours}`,
      "(foreign keys)": `select conname from pg_constraint where contype = 'f' and convalidated and conrelid in ${ours}`,
      "(jobs)": "select id || name || data::text from pgboss.job where name <> 'sweep' and state <> 'completed'",
    }))
      whole[name] = (await rows(query)).map((row) => Object.values(row)[0]).sort();
    return whole;
  });
}
