import type { PersonalData } from "#server/platform/personal-data.ts";
import { clearSuspicions } from "./examine-accounts.ts";

export const supportData: PersonalData = {
  download: async ({ db }, playerId) => ({
    adjustments: await db
      .selectFrom("adjustments")
      .select(["askedAt", "currency", "amount", "reason", "status"])
      .where("playerId", "=", playerId)
      .orderBy("id")
      .execute(),
    staffNotes: await db
      .selectFrom("playerNotes")
      .select(["writtenAt", "kind", "text"])
      .where("playerId", "=", playerId)
      .orderBy("id")
      .execute(),
  }),

  /** Who moved how much is the club's record. Why is about the person. */
  async erase(_club, trx, { id }) {
    const theirs = trx.updateTable("adjustments").where("playerId", "=", id);
    await theirs.set({ status: "declined" }).where("status", "=", "waiting").execute();
    await theirs.set({ reason: "" }).execute();
    await trx.deleteFrom("playerNotes").where("playerId", "=", id).execute();
    await clearSuspicions(trx, id);
  },
};
