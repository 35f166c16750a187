import { type SelectQueryBuilder, sql } from "kysely";
import type { Paging } from "#server/platform/database/newest-page.ts";

type AsText<Value> = Value extends Date ? string : Value;
type Told<Row> = { [Name in keyof Row]: AsText<Row[Name]> };

export interface Count {
  total: number;
  hasMore: boolean;
}

export const PLAYER_NAME = sql<string>`first_name || ' ' || last_name`.as("playerName");

/** With its instants as an answer gives them. */
export function told<Row extends object>(row: Row): Told<Row> {
  const members = Object.entries(row).map(([name, value]) => [
    name,
    value instanceof Date ? value.toISOString() : value,
  ]);
  return Object.fromEntries(members);
}

/** One page of an ordered query. It is counted apart, without the joins that only add names. */
export async function queuePage<Database, Table extends keyof Database, Row extends object>(
  query: SelectQueryBuilder<Database, Table, Row>,
  { page, size }: Paging,
  counting: Promise<Count>,
): Promise<{ items: Told<Row>[] } & Count> {
  const [rows, count] = await Promise.all([
    query
      .limit(size)
      .offset(page * size)
      .execute(),
    counting,
  ]);
  return { items: rows.map(told), ...count };
}
