import { type RawBuilder, sql } from "kysely";
import { addDays, type ClubDay, clubInstant } from "#shared/rules/club-time.ts";

export interface DayRange {
  from?: ClubDay | undefined;
  to?: ClubDay | undefined;
}

/** Whether an instant falls on one of these club days, the last included. An index on the column serves it. */
export function withinDays(column: string, { from, to }: DayRange, timeZone: string): RawBuilder<boolean> {
  const start = from ? clubInstant(from, "00:00", timeZone) : "-infinity";
  // The day after the last of year 9999 has no four-digit name.
  const end = to && to < "9999" ? clubInstant(addDays(to, 1), "00:00", timeZone) : "infinity";
  return sql`${sql.ref(column)} >= ${start}::timestamptz and ${sql.ref(column)} < ${end}::timestamptz`;
}
