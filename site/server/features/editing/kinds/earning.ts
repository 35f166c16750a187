import type { Club } from "#server/platform/club.ts";
import { activityDetails } from "#shared/contracts/activity-records.ts";
import type { RecordOf } from "#shared/contracts/records.ts";
import { activityPath } from "#shared/rules/activity-types.ts";
import {
  type Activity,
  type ActivityInput,
  addActivity,
  addCodeBatch,
  changeActivity,
  changeCodeBatch,
  listActivities,
  listCodeBatches,
} from "../../activities/index.ts";
import { addBonusCampaign, changeBonusCampaign, type NewBonusCampaign } from "../../games/index.ts";
import { type Item, instantsOf, type Kind, newestFirst, SHOWING_NOW, standingByDays, standingOf } from "../kind.ts";

type Flat = Record<string, unknown>;

/** `implied` holds the fields that this kind's records leave out. */
function activitiesWhere(
  isOfKind: (activity: Activity) => boolean,
  implied: Flat,
): Kind<Flat, Item<Flat> & { activity: Activity }> {
  function inputOf(record: Flat): ActivityInput {
    const { type, setup, state, position, startsAt, endsAt, ...details } = { ...record, ...implied };
    return { type, setup, state, position, startsAt, endsAt, details } as ActivityInput;
  }
  return {
    async list(club) {
      const items = (await listActivities(club)).filter(isOfKind).map((activity) => {
        const { id, type, details, setup, state, position } = activity;
        const fields = Object.entries({ type, ...details, setup, state, position, ...instantsOf(activity) });
        const record = Object.fromEntries(fields.filter(([name]) => !(name in implied)));
        const { title: name, imageUrl, points } = details;
        return { id, type, name, imageUrl, points, ...standingOf(club, activity), record, activity };
      });
      return newestFirst(items);
    },
    add: async (club, record) => (await addActivity(club, inputOf(record))).id,
    change: (club, { activity }, record) => changeActivity(club, activity, inputOf(record)),
    async rehearse(stage, { activity }) {
      await stage.db.updateTable("activities").set(SHOWING_NOW).where("id", "=", activity.id).execute();
      return activityPath(activity);
    },
  };
}

export const activities = activitiesWhere(({ type }) => type !== "collection", {});

export const collections = activitiesWhere(({ type }) => type === "collection", {
  type: "collection",
  cap: activityDetails.shape.cap.parse(undefined),
});

function campaignOf({ everyGame, gameIds, startsAt, endsAt, ...rest }: RecordOf<"bonus-campaigns">): NewBonusCampaign {
  return { ...rest, gameIds: everyGame ? null : gameIds, startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
}

export const bonusCampaigns: Kind<RecordOf<"bonus-campaigns">> = {
  async list(club: Club) {
    const rows = await club.db.selectFrom("bonusCampaigns").selectAll().orderBy("id", "desc").execute();
    return rows.map(({ id, gameIds, ...row }) => {
      const when = { startsAt: row.startsAt.toISOString(), endsAt: row.endsAt.toISOString() };
      const record = { ...row, ...when, everyGame: gameIds === null, gameIds: gameIds ?? [] };
      return { id, name: row.name, percent: row.percent, ...standingOf(club, row), record };
    });
  },
  add: (club, record) => addBonusCampaign(club, campaignOf(record)),
  change: (club, { id }, record) => changeBonusCampaign(club, id, campaignOf(record)),
};

export const codeBatches: Kind<RecordOf<"code-batches">> = {
  list: async (club) =>
    (await listCodeBatches(club)).map((batch) => {
      const { name, points, expiresOn } = batch.record;
      return { ...batch, name: { en: name }, points, ...standingByDays(club, "published", null, expiresOn) };
    }),
  add: addCodeBatch,
  change: changeCodeBatch,
};
