import type { PersonalData } from "#server/platform/personal-data.ts";

export const revealData: PersonalData = {
  download: async (club, playerId) => ({
    reveals: await club.db
      .selectFrom("reveals")
      .innerJoin("revealGames", "revealGames.id", "gameId")
      .select(["createdAt", "kind", "name", "wager", "prize", "currency", "finishedAt", "cancelledAt"])
      .where("playerId", "=", playerId)
      .orderBy("createdAt")
      .execute(),
  }),
};
