import { sql } from "kysely";
import { OperatorError } from "../operator-error.ts";
import type { Trx } from "./tables.ts";

/** Nodes that start together take turns, each until its transaction ends. */
export async function appliedMigrations(trx: Trx): Promise<string[]> {
  await sql`select pg_advisory_xact_lock(hashtext('players-club migrations'))`.execute(trx);
  await sql`create table if not exists migrations (name text primary key)`.execute(trx);
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(trx);
  return rows.map((row) => row.name);
}

export function refuseLaterRelease(what: string, applied: string[], migrations: Record<string, string>): void {
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (!unknown) return;
  throw new OperatorError(`This ${what} is from a later release (it has migration ${unknown}). Upgrade players-club.`);
}

/** Applies the scripts that have not run yet. */
export async function migrate(trx: Trx, migrations: Record<string, string>): Promise<void> {
  const applied = await appliedMigrations(trx);
  refuseLaterRelease("database", applied, migrations);
  for (const [name, script] of Object.entries(migrations)) {
    if (applied.includes(name)) continue;
    await sql.raw(script).execute(trx);
    await sql`insert into migrations values (${name})`.execute(trx);
  }
}
