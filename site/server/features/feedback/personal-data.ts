import type { PersonalData } from "#server/platform/personal-data.ts";

export const feedbackData: PersonalData = {
  download: async (club, playerId) => ({
    feedback: await club.db
      .selectFrom("feedback")
      .select(["sentAt", "subject", "message", "browser", "reply"])
      .where("playerId", "=", playerId)
      .orderBy("id")
      .execute(),
  }),

  /** Also what was sent from the player's address without a sign-in. */
  async erase(_club, trx, { id, email }) {
    await trx
      .deleteFrom("feedback")
      .where((row) => row.or([row("playerId", "=", id), row("email", "=", email)]))
      .execute();
  },
};
