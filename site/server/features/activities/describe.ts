import type { Club } from "#server/platform/club.ts";
import type { ActivitySummary } from "#shared/contracts/activities.ts";
import { activityPath, withBonus } from "#shared/rules/activity-types.ts";
import { activityBonuses } from "../games/index.ts";
import type { Activity } from "./activities.ts";
import { readCaps } from "./caps.ts";
import { kindOf } from "./kinds/index.ts";

/** As they stand for one player, or for a guest. */
export async function summarise(
  club: Club,
  activities: Activity[],
  playerId: number | null,
): Promise<ActivitySummary[]> {
  const [caps, bonusFor] = await Promise.all([
    readCaps(club.db, playerId, activities, club.today()),
    activityBonuses(club),
  ]);

  async function summaryOf(activity: Activity, place: number): Promise<ActivitySummary> {
    const { id, type, details, endsAt } = activity;
    const { title, summary, imageUrl, terms } = details;
    const kind = kindOf(activity);
    const bonus = bonusFor(id, club.now());
    const points = withBonus(details.points, bonus?.percent);
    return {
      ...{ id, type, title, summary, imageUrl, terms, points },
      cardTitle: details.cardTitle,
      path: kind.path?.(activity) ?? activityPath(activity),
      mostPoints: points + ((await kind.topPrize?.(club, activity)) ?? 0),
      bonus: bonus && points > details.points ? { name: bonus.name, points: points - details.points } : null,
      cap: caps[place] ?? null,
      endsAt: endsAt?.toISOString() ?? null,
    };
  }
  return Promise.all(activities.map(summaryOf));
}
