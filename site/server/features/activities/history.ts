import type { Club } from "#server/platform/club.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { Answer } from "#shared/contracts/index.ts";

/** Both queries read one stretch of the primary key. */
export async function listCompletions(
  club: Club,
  playerId: number,
  query: DayRange & { page: number; size: number },
): Promise<Answer<"GET /me/activity-completions">> {
  const matching = club.db
    .selectFrom("activityCompletions")
    .where("playerId", "=", playerId)
    .where(withinDays("completedAt", query, club.settings.timeZone));
  const [rows, { total }] = await Promise.all([
    matching
      .innerJoin("activities", "activities.id", "activityId")
      .select(["activityId", "type", "points", "bonusPoints", "completedAt", "reversedAt"])
      .select(({ ref }) => ref("details", "->").key("title").as("title"))
      .orderBy("completedAt", "desc")
      .orderBy("activityCompletions.id", "desc")
      .limit(query.size)
      .offset(query.page * query.size)
      .execute(),
    matching.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow(),
  ]);
  const items = rows.map(({ completedAt, reversedAt, ...row }) => ({
    ...row,
    completedAt: completedAt.toISOString(),
    reversedAt: reversedAt?.toISOString() ?? null,
  }));
  return { items, total };
}
