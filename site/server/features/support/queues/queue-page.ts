import { type SelectQueryBuilder, sql } from "kysely";
import type { Paging } from "#server/platform/database/newest-page.ts";

type AsText<Value> = Value extends Date ? string : Value;
type Told<Row> = { [Name in keyof Row]: AsText<Row[Name]> };

export const PLAYER_NAME = sql<string>`first_name || ' ' || last_name`.as("playerName");

/** With its instants as an answer gives them. */
export function told<Row extends object>(row: Row): Told<Row> {
  const members = Object.entries(row).map(([name, value]) => [
    name,
    value instanceof Date ? value.toISOString() : value,
  ]);
  return Object.fromEntries(members);
}

/** One page of an ordered query. `total` is counted apart, without the joins that only add names. */
export async function queuePage<Database, Table extends keyof Database, Row extends object>(
  query: SelectQueryBuilder<Database, Table, Row>,
  { page, size }: Paging,
  total: Promise<number>,
): Promise<{ items: Told<Row>[]; total: number }> {
  const [rows, count] = await Promise.all([
    query
      .limit(size)
      .offset(page * size)
      .execute(),
    total,
  ]);
  return { items: rows.map(told), total: count };
}
