import type { PersonalData } from "#server/platform/personal-data.ts";
import { takeBack } from "#shared/rules/holdings.ts";
import { post } from "./post.ts";
import { holdingsOf, lockWallets, readBalances } from "./wallet.ts";

export const ledgerData: PersonalData = {
  async download(club, playerId) {
    const postings = await club.db
      .selectFrom("postings")
      .select(["occurredAt", "currency", "reason", "available", "pending", "owed", "expiresOn"])
      .where("playerId", "=", playerId)
      .orderBy("version")
      .execute();
    return { balances: await readBalances(club, playerId), postings };
  },

  /** The journal stays. What could be spent is forfeited, so that the club no longer counts it as owed to anyone. */
  async erase(club, trx, { id }) {
    for (let wallet of (await lockWallets(trx, [id])).values()) {
      for (const currency of ["points", "tokens"] as const) {
        const holdings = holdingsOf(wallet, currency);
        if (holdings.available === 0) continue;
        wallet = await post(trx, wallet, {
          currency,
          change: takeBack(holdings, holdings.available),
          reason: "forfeit",
          counterAccount: "forfeits",
          sourceKey: `forfeit:${currency}:${id}`,
          occurredAt: club.now(),
        });
      }
    }
  },
};
