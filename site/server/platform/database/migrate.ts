import { sql } from "kysely";
import { OperatorError } from "../operator-error.ts";
import type { Database } from "./database.ts";

/** Applies, in one transaction, the scripts that have not run yet. Nodes that start together take turns. */
export function migrate(database: Database, migrations: Record<string, string>): Promise<void> {
  return database.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('players-club migrations'))`.execute(trx);
    await sql`create table if not exists migrations (name text primary key)`.execute(trx);
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(trx);
    const applied = rows.map((row) => row.name);

    const unknown = applied.find((name) => !(name in migrations));
    if (unknown) {
      throw new OperatorError(
        `This database is from a later release (it has migration ${unknown}). Upgrade players-club.`,
      );
    }
    for (const [name, script] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      await sql.raw(script).execute(trx);
      await sql`insert into migrations values (${name})`.execute(trx);
    }
  });
}
