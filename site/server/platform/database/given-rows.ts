/** An SQL type for each member of a row. */
export type ColumnTypes<Row> = Record<keyof Row & string, string>;

/**
 * A query over a JSON array of rows, with the members as columns in snake case, and `place` counting
 * from 1. Its text is the same for any number of rows, so it can be prepared once.
 */
export function givenRows(columns: Record<string, string>, parameter: string): string {
  const members = Object.entries(columns).map(([name, type]) => `"${name}" ${type}`);
  const names = Object.keys(columns).map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  // The condition is always true. Without it the planner expects a hundred rows, and scans whole tables for them.
  return `
    select * from rows from (json_to_recordset(${parameter}) as (${members.join(", ")}))
    with ordinality as given (${names.join(", ")}, place) where sign(place) = 1`;
}
