import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { validated } from "#server/platform/validated.ts";
import { activityDetails, activitySetups } from "#shared/contracts/activity-records.ts";
import { publication } from "#shared/contracts/content-records.ts";
import type { ActivityType } from "#shared/rules/activity-types.ts";
import { catalogue } from "../games/index.ts";
import { type Activity, isOfType, publishedActivities } from "./activities.ts";

export type ActivityInput = z.input<typeof publication> & { details: z.input<typeof activityDetails> } & {
    [Type in ActivityType]: { type: Type; setup: z.input<(typeof activitySetups)[Type]> };
  }[ActivityType];

type Row = Omit<Activity, "id" | "revision">;

async function whyNotStorable(club: Club, activity: Activity): Promise<[field: string, detail: string] | null> {
  const { cap, terms } = activity.details;
  if (!cap && activity.type !== "promoCode") return ["cap", "Without one, a player could earn without end"];
  if (isOfType(activity, "game")) {
    const game = club.db.selectFrom("revealGames").select("id").where("id", "=", activity.setup.revealGameId);
    if (!(await game.executeTakeFirst())) return ["revealGameId", "There is no such game"];
  }
  if (!isOfType(activity, "collection")) return null;
  if (cap?.count !== 1 || cap.period !== "ever") return ["cap", "A collection is completed once"];
  if (terms?.required) return ["terms.required", "Entering a ticket has no box to tick"];
  const { games } = await catalogue.get(club);
  const unknown = activity.setup.buckets.find(({ gameId }) => !games.has(gameId));
  return unknown ? ["buckets", `There is no game ${unknown.gameId}`] : null;
}

async function rowOf(club: Club, { type, details, setup, ...rest }: ActivityInput): Promise<Row> {
  const { startsAt, endsAt, ...showing } = validated(publication, rest);
  const row = {
    type,
    details: validated(activityDetails, details),
    setup: validated(activitySetups[type], setup),
    ...showing,
    startsAt: startsAt ? new Date(startsAt) : null,
    endsAt: endsAt ? new Date(endsAt) : null,
  };
  const fault = await whyNotStorable(club, row as Activity);
  return fault ? refuse("request.invalid", { field: fault[0], detail: fault[1] }) : row;
}

export async function addActivity(club: Club, input: ActivityInput): Promise<Activity> {
  const row = await rowOf(club, input);
  const added = await club.db.insertInto("activities").values(row).returningAll().executeTakeFirstOrThrow();
  await publishedActivities.changed(club);
  return added;
}

/** Replaces the whole record, as its editor last saw it. History names activities, so none is ever deleted. */
export async function changeActivity(
  club: Club,
  { id, revision }: Pick<Activity, "id" | "revision">,
  input: ActivityInput,
): Promise<Activity> {
  const row = await rowOf(club, input);
  const changed = await club.transaction(async (trx) => {
    const stored = await trx
      .selectFrom("activities")
      .selectAll()
      .where("id", "=", id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (stored?.revision !== revision) refuse("content.editedElsewhere");
    if (stored.type !== row.type) refuse("request.invalid", { field: "type", detail: "An activity keeps its type" });
    if (row.type === "collection" && !isDeepStrictEqual(stored.setup, row.setup)) {
      const started = trx.selectFrom("collectedTickets").select("gameId").where("activityId", "=", id).limit(1);
      if (await started.executeTakeFirst()) refuse("activity.inUse");
    }
    const next = { ...row, revision: revision + 1 };
    return trx.updateTable("activities").set(next).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
  });
  await publishedActivities.changed(club);
  return changed;
}

/** For staff: drafts, and what is scheduled or over, as well as what is open. */
export function listActivities(club: Club): Promise<Activity[]> {
  return club.db.selectFrom("activities").selectAll().orderBy("position").orderBy("id").execute();
}
