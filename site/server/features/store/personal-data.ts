import type { PersonalData } from "#server/platform/personal-data.ts";
import { readShopper } from "./shoppers.ts";

export const storeData: PersonalData = {
  async download(club, playerId) {
    const { cart, limits, billing } = await readShopper(club.db, playerId);
    const orders = await club.db
      .selectFrom("orders")
      .select(["id", "status", "lines", "tokens", "totalCents", "placedAt", "paidAt", "reversedAt"])
      .where("playerId", "=", playerId)
      .orderBy("placedAt")
      .execute();
    return { cart, purchaseLimits: limits, billing, orders };
  },

  /** Orders stay, as the club's record of money, and name nobody. */
  async erase(_club, trx, { id }) {
    await trx.deleteFrom("shoppers").where("playerId", "=", id).execute();
  },
};
