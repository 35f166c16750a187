import type { PersonalData } from "#server/platform/personal-data.ts";

/** Entries are never erased: a drawing must stay verifiable. */
export const drawingData: PersonalData = {
  download: async (club, playerId) => ({
    drawingEntries: await club.db
      .selectFrom("drawingEntries")
      .select(["drawingId", "count", "sourceKey as source"])
      .where("playerId", "=", playerId)
      .orderBy("drawingId")
      .execute(),
  }),
};
