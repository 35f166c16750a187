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

const wholeCounts = new WeakMap<Db, Map<number, { revision: number; total: number }>>();

/** A quick draw gains 130,000 results a year, so all of them are counted once for each change, not for each call. */
async function countResults(db: Db, gameId: number, range: ResultRange): Promise<number> {
  const count = async (): Promise<number> =>
    (await resultsIn(db, gameId, range).select(db.fn.countAll<number>().as("total")).executeTakeFirstOrThrow()).total;
  if (Object.values(range).some((end) => end !== undefined)) return count();

  const setup = await db.selectFrom("drawSetups").select("revision").where("gameId", "=", gameId).executeTakeFirst();
  if (!setup) return 0;
  const counts = wholeCounts.get(db) ?? new Map();
  wholeCounts.set(db, counts);
  if (counts.get(gameId)?.revision !== setup.revision) counts.set(gameId, { ...setup, total: await count() });
  return counts.get(gameId).total;
}

export async function listResults(
  db: Db,
  gameId: number,
  { page, size, ...range }: ResultRange & { page: number; size: number },
): Promise<{ items: DrawResult[]; total: number }> {
  const [rows, total] = await Promise.all([
    newestFirst(db, gameId, range)
      .limit(size)
      .offset(page * size)
      .execute(),
    countResults(db, gameId, range),
  ]);
  return { items: rows.map(resultOf), total };
}
