import type { Generated } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ActivityDetails, ActivitySetup } from "#shared/contracts/activity-records.ts";
import type { ActivityType } from "#shared/rules/activity-types.ts";

interface Stored<Type extends ActivityType> {
  type: Type;
  details: ActivityDetails;
  setup: ActivitySetup<Type>;
  state: "draft" | "published";
  startsAt: Date | null;
  endsAt: Date | null;
  position: number;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    activities: Stored<ActivityType> & { id: Generated<number>; revision: Generated<number> };
  }
}

export interface Activity<Type extends ActivityType = ActivityType> extends Stored<Type> {
  id: number;
  /** Rises with every edit, so that two editors cannot overwrite each other. */
  revision: number;
}

export function isOfType<Type extends ActivityType>(activity: Activity, type: Type): activity is Activity<Type> {
  return activity.type === type;
}

export function hasStarted({ state, startsAt }: Activity, now: Date): boolean {
  return state === "published" && (!startsAt || startsAt <= now);
}

export function isOpen(activity: Activity, now: Date): boolean {
  return hasStarted(activity, now) && (!activity.endsAt || now < activity.endsAt);
}

/** What is open and what is scheduled, in staff's order, so that a start or an end needs no job. */
export const publishedActivities = defineCache("activities", async (club) => {
  const all: Activity[] = await club.db
    .selectFrom("activities")
    .selectAll()
    .where("state", "=", "published")
    .where((row) => row.or([row("endsAt", "is", null), row("endsAt", ">", club.now())]))
    .orderBy("position")
    .orderBy("id")
    .execute();
  return { all, collections: all.filter((activity) => isOfType(activity, "collection")) };
});

export async function openActivity(club: Club, id: number): Promise<Activity> {
  const activity = (await publishedActivities.get(club)).all.find((each) => each.id === id);
  return activity && isOpen(activity, club.now()) ? activity : refuse("activity.unavailable");
}
