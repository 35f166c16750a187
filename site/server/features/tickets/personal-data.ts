import type { PersonalData } from "#server/platform/personal-data.ts";

export const ticketData: PersonalData = {
  download: async (club, playerId) => ({
    ticketEntries: await club.db
      .selectFrom("ticketEntries")
      .select([
        "enteredAt",
        "gameId",
        "codeEnding",
        "priceCents",
        "points",
        "consentVersion",
        "partnerOrigin",
        "reversedAt",
      ])
      .where("playerId", "=", playerId)
      .orderBy("number")
      .execute(),
  }),

  /** The entries stay, so that a ticket still counts once. What could lead to the paper ticket and its buyer goes. */
  async erase(_club, trx, { id }) {
    await trx.updateTable("ticketEntries").set({ codeEnding: "" }).where("playerId", "=", id).execute();
  },
};
