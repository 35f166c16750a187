import type { Database } from "./database.ts";
import { gather } from "./gather.ts";
import { type ColumnTypes, givenRows } from "./given-rows.ts";

/**
 * A busy call's read of one row. The query finds its key's members as the columns of `given`, and its
 * row comes back under the query's own column names. Never use one inside a transaction.
 */
export function defineLookup<Key, Row>(
  columns: ColumnTypes<Key>,
  query: string,
): (database: Database, key: Key) => Promise<Row | undefined> {
  const text = `
    select given.place::integer, found.* from (${givenRows(columns, "$1")}) as given, lateral (${query} limit 1) as found`;
  return gather<Key, Row | undefined>(async (database, keys) => {
    const rows: Row[] = [];
    for (const row of await database.prepared<Row & { place: number }>(text, [JSON.stringify(keys)]))
      rows[row.place - 1] = row;
    return rows;
  });
}
