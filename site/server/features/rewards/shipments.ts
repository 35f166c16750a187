import type { Club } from "#server/platform/club.ts";
import { amountIn } from "#shared/i18n/amounts.ts";
import { inLanguage } from "#shared/i18n/language.ts";
import { rewardLetterText } from "#shared/i18n/reward-letter.ts";
import { earn } from "#shared/rules/holdings.ts";
import { holdingsOf, lockWallet, pointsExpiry, post } from "../ledger/index.ts";
import { mailPlayers } from "../mail/index.ts";
import type { RedemptionRow, ShipTo } from "./tables.ts";

/** Items that staff have yet to send, oldest first, each with the address that it was redeemed to. */
export function waitingShipments(
  club: Club,
  { page, size }: { page: number; size: number },
): Promise<(RedemptionRow & { shipTo: ShipTo })[]> {
  return club.db
    .selectFrom("redemptions")
    .selectAll()
    .where("shipTo", "is not", null)
    .orderBy("redeemedAt")
    .orderBy("id")
    .limit(size)
    .offset(page * size)
    .$narrowType<{ shipTo: ShipTo }>()
    .execute();
}

/** Also forgets the address. False if the item was not waiting. */
export async function markShipped(club: Club, playerId: number, redemptionId: string): Promise<boolean> {
  const { numUpdatedRows } = await club.db
    .updateTable("redemptions")
    .set({ shippedAt: club.now(), shipTo: null })
    .where("playerId", "=", playerId)
    .where("id", "=", redemptionId)
    .where("shipTo", "is not", null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** For an item that cannot be sent. Its points come back as if earned today. False if it was not waiting. */
export function refundShipment(club: Club, playerId: number, redemptionId: string): Promise<boolean> {
  return club.transaction(async (trx) => {
    const now = club.now();
    const item = await trx
      .updateTable("redemptions")
      .from("rewards")
      .set({ refundedAt: now, shipTo: null })
      .whereRef("rewards.id", "=", "rewardId")
      .where("playerId", "=", playerId)
      .where("redemptions.id", "=", redemptionId)
      .where("shipTo", "is not", null)
      .returning(["rewardId", "spent", "currency", "details"])
      .executeTakeFirst();
    if (!item) return false;

    const { rewardId, spent, currency, details } = item;
    const wallet = await lockWallet(trx, playerId);
    await post(trx, wallet, {
      currency,
      change: earn(holdingsOf(wallet, currency), spent),
      reason: "unsent",
      counterAccount: `reward:${rewardId}`,
      sourceKey: `unsent:${redemptionId}`,
      occurredAt: now,
      expiresOn: currency === "points" ? pointsExpiry(club, club.today()) : null,
    });
    await mailPlayers(club, trx, [playerId], ({ language }) =>
      rewardLetterText[language].refunded(inLanguage(details.title, language), amountIn(language, spent, currency)),
    );
    return true;
  });
}
