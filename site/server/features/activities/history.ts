import type { Club } from "#server/platform/club.ts";
import { type Paging, pageOfRows } from "#server/platform/database/newest-page.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { Answer } from "#shared/contracts/index.ts";

/** Reads one stretch of the primary key. */
export async function listCompletions(
  club: Club,
  playerId: number,
  query: DayRange & Paging,
): Promise<Answer<"GET /me/activity-completions">> {
  const completions = club.db
    .selectFrom("activityCompletions")
    .innerJoin("activities", "activities.id", "activityId")
    .select(["activityId", "type", "points", "bonusPoints", "completedAt", "reversedAt"])
    .select(({ ref }) => ref("details", "->").key("title").as("title"))
    .where("playerId", "=", playerId)
    .where(withinDays("completedAt", query, club.settings.timeZone))
    .orderBy("completedAt", "desc")
    .orderBy("activityCompletions.id", "desc");
  const { items: rows, total } = await pageOfRows(completions, query);
  const items = rows.map(({ completedAt, reversedAt, ...row }) => ({
    ...row,
    completedAt: completedAt.toISOString(),
    reversedAt: reversedAt?.toISOString() ?? null,
  }));
  return { items, total };
}
