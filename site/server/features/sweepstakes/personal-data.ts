import type { PersonalData } from "#server/platform/personal-data.ts";

export const sweepstakesData: PersonalData = {
  download: async (club, playerId) => ({
    freeEntries: await club.db
      .selectFrom("freeEntries")
      .select(["claimedAt", "rewardId", "drawingId"])
      .where("playerId", "=", playerId)
      .orderBy("claimedAt")
      .execute(),
  }),
};
