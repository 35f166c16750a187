import { writeIn } from "#server/platform/database/guarded-write.ts";
import { revealGame, settleReveals } from "../../../reveals/index.ts";
import type { Activity } from "../../activities.ts";
import type { Kind } from "../../kind.ts";

const sourceKeyOf = ({ id }: Activity): string => `activity:${id}`;

/** A play is drawn and paid before its game opens, so closing the window loses nothing. */
export const game: Kind<"game"> = {
  async show(club, activity, playerId) {
    if (!playerId) return { unfinishedRevealId: null };
    const unfinished = await club.db
      .selectFrom("reveals")
      .select("id")
      .where("playerId", "=", playerId)
      .where("sourceKey", "=", sourceKeyOf(activity))
      .where("finishedAt", "is", null)
      .orderBy("createdAt", "desc")
      .limit(1)
      .executeTakeFirst();
    return { unfinishedRevealId: unfinished?.id ?? null };
  },
  async topPrize(club, { setup }) {
    const { currency, payTable } = await revealGame(club, setup.revealGameId);
    return currency === "points" ? Math.max(...payTable.map(({ amount }) => amount)) : 0;
  },
  async deed(club, activity) {
    const played = await revealGame(club, activity.setup.revealGameId);
    return {
      async perform({ trx, wallet, now }) {
        const settled = settleReveals(club, wallet, [played], {
          kind: "activity",
          sourceKey: sourceKeyOf(activity),
          now,
        });
        await writeIn(trx, settled.steps);
        return { wallet: settled.wallet, shown: { revealId: settled.reveals[0]?.id } };
      },
    };
  },
};
