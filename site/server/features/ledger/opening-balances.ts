import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { type Currency, earn } from "#shared/rules/holdings.ts";
import { type Posting, pointsExpiry, postEach } from "./post.ts";
import { holdingsOf, type Wallet } from "./wallet.ts";

/** What players bring from an earlier system, onto wallets that are new or locked. Expiry runs from today. */
export async function postOpeningBalances(
  club: Club,
  trx: Trx,
  wallets: Wallet[],
  openings: Map<number, Partial<Record<Currency, number>> & { sourceKey: string }>,
): Promise<void> {
  const occurredAt = club.now();
  const current = new Map(wallets.map((wallet) => [wallet.playerId, wallet]));
  for (const currency of ["points", "tokens"] as const) {
    const expiresOn = currency === "points" ? pointsExpiry(club, club.today()) : null;
    const postings = [...current.values()].flatMap((wallet): [Wallet, Posting][] => {
      const opening = openings.get(wallet.playerId);
      const amount = opening?.[currency];
      if (!amount) return [];
      const change = earn(holdingsOf(wallet, currency), amount);
      const sourceKey = `opening:${currency}:${opening.sourceKey}`;
      return [
        [wallet, { currency, change, reason: "opening", counterAccount: "opening", sourceKey, occurredAt, expiresOn }],
      ];
    });
    for (const wallet of await postEach(trx, postings)) current.set(wallet.playerId, wallet);
  }
}
