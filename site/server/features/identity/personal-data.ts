import type { PersonalData } from "#server/platform/personal-data.ts";

export const identityData: PersonalData = {
  download: async ({ db }, playerId) => ({
    identityAttempts: await db
      .selectFrom("identityAttempts")
      .select(["kind", "status", "reason", "providerId", "startedAt", "decidedAt"])
      .where("playerId", "=", playerId)
      .orderBy("id")
      .execute(),
  }),

  /** Any document goes with its attempt, and the person is free to verify a new account. */
  async erase(_club, trx, { id }) {
    await trx.deleteFrom("identityAttempts").where("playerId", "=", id).execute();
  },
};
