import { sql } from "kysely";
import type { PersonalData } from "#server/platform/personal-data.ts";

export const rewardData: PersonalData = {
  download: async (club, playerId) => ({
    redemptions: await club.db
      .selectFrom("redemptions")
      .innerJoin("rewards", "rewards.id", "rewardId")
      .select(["redeemedAt", "rewardId", sql`details -> 'title'`.as("title"), "quantity", "spent", "currency"])
      .select(["entries", "expiresOn", "shipTo", "shippedAt"])
      .where("playerId", "=", playerId)
      .orderBy("redeemedAt")
      .execute(),
  }),

  /** An item that has not been sent leaves the queue with its address. Coupons name nobody, and stay good. */
  async erase(_club, trx, { id }) {
    await trx.updateTable("redemptions").set({ shipTo: null }).where("playerId", "=", id).execute();
  },
};
