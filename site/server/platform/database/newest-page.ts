import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "./tables.ts";

export interface Paging {
  page: number;
  size: number;
}

/** One page of a query, highest `columns` first, with the count of all its rows. */
export async function newestPage<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  columns: (keyof Tables[Table] & string)[],
  { page, size }: Paging,
): Promise<{ items: Row[]; total: number }> {
  const ordered = columns.reduce((each, column) => each.orderBy(sql.ref(column), "desc"), query);
  const items = await ordered
    .limit(size)
    .offset(page * size)
    .execute();
  // A page that is not full ends the list.
  if (items.length < size && (items.length > 0 || page === 0)) return { items, total: page * size + items.length };
  const [count] = await query
    .clearSelect()
    .select(sql<number>`count(*)`.as("total"))
    .$castTo<{ total: number }>()
    .execute();
  return { items, total: count?.total ?? 0 };
}
