import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { addDays, clubDay, clubInstant, HOUR_MS } from "#shared/rules/club-time.ts";
import { periodFrom } from "#shared/rules/promotion-schedule.ts";

/**
 * Gives each promotion a drawing for now and one after it, so that an entry that misses a close has somewhere to go.
 * A period that passed whole while the club was down gets none. Returns whether any was added.
 */
export async function scheduleDrawings(club: Club, db: Db, now: Date, promotionId?: number): Promise<boolean> {
  const { timeZone } = club.settings;
  const today = clubDay(now, timeZone);
  const promotions = await db
    .selectFrom("promotions")
    .leftJoinLateral(
      (query) =>
        query
          .selectFrom("drawings")
          .select(["number", "opensAt", "closesAt"])
          .whereRef("promotionId", "=", "promotions.id")
          .orderBy("number", "desc")
          .limit(1)
          .as("latest"),
      (join) => join.onTrue(),
    )
    .select(["id", "schedule", "endsOn", "number", "closesAt"])
    .where("state", "=", "published")
    .where(({ or, eb }) => or([eb("opensAt", "is", null), eb("opensAt", "<=", now)]))
    .where(({ or, eb }) => or([eb("closesAt", "is", null), eb("endsOn", "is", null), eb("endsOn", ">=", today)]))
    .$if(promotionId !== undefined, (query) => query.where("id", "=", promotionId ?? 0))
    .execute();

  const drawings = promotions.flatMap(({ id, schedule, endsOn, ...latest }) => {
    const added = [];
    let { closesAt } = latest;
    for (let number = (latest.number ?? 0) + 1; ; number++) {
      // Half a day past the last close is the next period's first day, even if the club's time zone has changed.
      const dayAfter = closesAt ? clubDay(new Date(closesAt.getTime() + 12 * HOUR_MS), timeZone) : today;
      const period = periodFrom(closesAt && closesAt > now ? dayAfter : today, schedule, endsOn);
      if (!period) return added;
      const opensAt =
        closesAt && period.firstDay <= dayAfter ? closesAt : clubInstant(period.firstDay, "00:00", timeZone);
      closesAt = clubInstant(addDays(period.lastDay, 1), "00:00", timeZone);
      const drawsAt = new Date(closesAt.getTime() + schedule.drawAfterHours * HOUR_MS);
      added.push({ promotionId: id, number, opensAt, closesAt, drawsAt });
      if (opensAt > now) return added;
    }
  });
  if (drawings.length === 0) return false;
  await db
    .insertInto("drawings")
    .values(drawings)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}
