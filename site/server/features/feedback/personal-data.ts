import { type RawBuilder, sql } from "kysely";
import type { PersonalData } from "#server/platform/personal-data.ts";

/** Also what was sent from the player's email address without a sign-in. */
const isOfPlayer = (playerId: number): RawBuilder<boolean> =>
  sql`(player_id = ${playerId} or (player_id is null and email = (select email from players where id = ${playerId})))`;

export const feedbackData: PersonalData = {
  download: async (club, playerId) => ({
    feedback: await club.db
      .selectFrom("feedback")
      .select(["sentAt", "subject", "message", "browser", "reply"])
      .where(isOfPlayer(playerId))
      .orderBy("id")
      .execute(),
  }),

  async erase(_club, trx, { id }) {
    await trx.deleteFrom("feedback").where(isOfPlayer(id)).execute();
  },
};
