import { sql } from "kysely";
import type { PersonalData } from "#server/platform/personal-data.ts";
import { refuse } from "#server/platform/refusal.ts";
import { myPrizes } from "./claims.ts";

/** Entries and awards are never erased: a drawing must stay verifiable. They keep nothing of the person. */
export const drawingData: PersonalData = {
  download: async ({ db }, playerId) => ({
    drawingEntries: await db
      .selectFrom("drawingEntries")
      .select(["drawingId", "count", "sourceKey as source"])
      // The index begins with the drawing.
      .where("drawingId", "=", sql<number>`any (array(select id from drawings))`)
      .where("playerId", "=", playerId)
      .orderBy("drawingId")
      .execute(),
    prizes: await myPrizes(db, playerId),
    ineligibleToWin:
      (await db
        .selectFrom("ineligiblePlayers")
        .select(["reason", "markedAt"])
        .where("playerId", "=", playerId)
        .executeTakeFirst()) ?? null,
    jackpotAlerts: await db
      .selectFrom("jackpotAlerts")
      .select(["gameId", "amountCents"])
      .where("playerId", "=", playerId)
      .execute(),
  }),

  async erase(_club, trx, { id }) {
    const prizes = await myPrizes(trx, id);
    if (prizes.some(({ status }) => status === "unclaimed" || status === "claimed")) refuse("prize.outstanding");
    // Who made each check, and when, is the club's record. What they noted is about the person.
    const checks = sql<never>`(select coalesce(jsonb_object_agg(key, value || '{"note": ""}'), '{}') from jsonb_each(checks))`;
    await trx
      .updateTable("awards")
      .set({ address: null, publicName: null, reason: null, checks })
      .where("playerId", "=", id)
      .execute();
    await trx.deleteFrom("ineligiblePlayers").where("playerId", "=", id).execute();
    await trx.deleteFrom("jackpotAlerts").where("playerId", "=", id).execute();
  },
};
