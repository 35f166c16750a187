import { type SelectQueryBuilder, sql } from "kysely";
import type { Tables } from "./tables.ts";

export interface Paging {
  page: number;
  size: number;
}

/** One page of a query in its own order, with the count of all its rows. */
export async function pageOfRows<From extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, From, Row>,
  { page, size }: Paging,
): Promise<{ items: Row[]; total: number }> {
  const items = await query
    .limit(size)
    .offset(page * size)
    .execute();
  // A page that is not full ends the list.
  if (items.length < size && (items.length > 0 || page === 0)) return { items, total: page * size + items.length };
  const [count] = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as("total"))
    .$castTo<{ total: number }>()
    .execute();
  return { items, total: count?.total ?? 0 };
}

/** The same, highest `columns` first. */
export function newestPage<Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  columns: (keyof Tables[Table] & string)[],
  paging: Paging,
): Promise<{ items: Row[]; total: number }> {
  const ordered = columns.reduce((each, column) => each.orderBy(sql.ref(column), "desc"), query);
  return pageOfRows(ordered, paging);
}
