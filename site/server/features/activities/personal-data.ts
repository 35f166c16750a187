import type { PersonalData } from "#server/platform/personal-data.ts";

export const activityData: PersonalData = {
  download: async (club, playerId) => ({
    activityCompletions: await club.db
      .selectFrom("activityCompletions")
      .innerJoin("activities", "activities.id", "activityId")
      .select(({ ref }) => ref("details", "->").key("title").as("title"))
      .select(["activityId", "completedAt", "points", "bonusPoints", "termsVersion", "reversedAt"])
      .where("playerId", "=", playerId)
      .orderBy("completedAt")
      .execute(),
    activityAnswers: await club.db
      .selectFrom("activityAnswers")
      .select(["activityId", "answers", "answeredAt"])
      .where("playerId", "=", playerId)
      .orderBy("answeredAt")
      .execute(),
  }),

  /** Completions stay with the journal that they explain, and a poll's totals name nobody. */
  async erase(_club, trx, { id }) {
    await trx.deleteFrom("activityAnswers").where("playerId", "=", id).execute();
    await trx.deleteFrom("promoCodeUses").where("playerId", "=", id).execute();
  },
};
