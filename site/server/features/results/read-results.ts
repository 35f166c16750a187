import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "#server/platform/database/tables.ts";
import type { DrawResult } from "#shared/contracts/results.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type ResultRow, resultOf } from "./tables.ts";

/** Both days are included, and a missing end is open. */
export interface DayRange {
  from?: ClubDay | undefined;
  to?: ClubDay | undefined;
}

interface ResultRange extends DayRange {
  firstDraw?: number | undefined;
  lastDraw?: number | undefined;
}

function resultsIn(
  db: Db,
  gameId: number,
  { from, to, firstDraw, lastDraw }: ResultRange,
): SelectQueryBuilder<Tables, "results", object> {
  let query = db.selectFrom("results").where("gameId", "=", gameId);
  if (firstDraw !== undefined) query = query.where("drawNumber", ">=", firstDraw);
  if (lastDraw !== undefined) query = query.where("drawNumber", "<=", lastDraw);
  if (from) query = query.where("date", ">=", from);
  return to ? query.where("date", "<=", to) : query;
}

export function newestFirst(
  db: Db,
  gameId: number,
  range: ResultRange = {},
): SelectQueryBuilder<Tables, "results", ResultRow> {
  return resultsIn(db, gameId, range)
    .selectAll()
    .orderBy("date", "desc")
    .orderBy("drawnAt", (order) => order.desc().nullsLast())
    .orderBy("drawNumber", (order) => order.desc().nullsLast());
}

export async function listResults(
  db: Db,
  gameId: number,
  { page, size, ...range }: ResultRange & { page: number; size: number },
): Promise<{ items: DrawResult[]; total: number }> {
  const [rows, { total }] = await Promise.all([
    newestFirst(db, gameId, range)
      .limit(size)
      .offset(page * size)
      .execute(),
    resultsIn(db, gameId, range).select(db.fn.countAll<number>().as("total")).executeTakeFirstOrThrow(),
  ]);
  return { items: rows.map(resultOf), total };
}
