import type { Db } from "#server/platform/database/tables.ts";
import { PROMOTIONS_TOPIC, topicsOf } from "#shared/rules/mail-topics.ts";
import { setMailTopics } from "../../../mail/index.ts";
import type { Kind } from "../../kind.ts";

function topicsQuery(db: Db, playerId: number) {
  return db.selectFrom("players").select("mailTopics").where("id", "=", playerId);
}

/** Someone who is subscribed already earns too, and keeps the topics that they chose. */
export const emailSignUp: Kind<"emailSignUp"> = {
  async show(club, _, playerId) {
    const player = playerId ? await topicsQuery(club.db, playerId).executeTakeFirst() : undefined;
    return { isSubscribed: player?.mailTopics.includes(PROMOTIONS_TOPIC) ?? false };
  },
  deed: () => ({
    async perform({ club, trx, wallet: { playerId } }) {
      const { mailTopics } = await topicsQuery(trx, playerId).forNoKeyUpdate().executeTakeFirstOrThrow();
      if (mailTopics.includes(PROMOTIONS_TOPIC)) return {};
      const promotions = topicsOf(club.settings.mail.categories.filter(({ key }) => key === PROMOTIONS_TOPIC));
      await setMailTopics(club, trx, [playerId], [...new Set([...mailTopics, ...promotions])], "settings");
      return {};
    },
  }),
};
