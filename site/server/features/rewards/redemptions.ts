import type { Club } from "#server/platform/club.ts";
import { newestPage } from "#server/platform/database/newest-page.ts";
import { withinDays } from "#server/platform/database/within-days.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ParsedInput } from "#shared/contracts/call.ts";
import type { Answer, Calls } from "#shared/contracts/index.ts";
import type { Receipt, Redemption } from "#shared/contracts/rewards.ts";
import { type StoredReward, storedReward } from "./catalogue.ts";
import { couponsOf } from "./coupons.ts";
import type { RedemptionRow } from "./tables.ts";

/** It leaves the address out, since a partner's page may read this. */
export function describeRedemption({ playerId, shipTo, ...row }: RedemptionRow, reward: StoredReward): Redemption {
  return {
    ...row,
    type: reward.benefit.type,
    title: reward.title,
    imageUrl: reward.imageUrl,
    redeemedAt: row.redeemedAt.toISOString(),
    refundedAt: row.refundedAt?.toISOString() ?? null,
    shippedAt: row.shippedAt?.toISOString() ?? null,
  };
}

export async function listRedemptions(
  club: Club,
  playerId: number,
  query: ParsedInput<Calls["GET /me/redemptions"]>["query"],
): Promise<Answer<"GET /me/redemptions">> {
  const inRange = club.db
    .selectFrom("redemptions")
    .where("playerId", "=", playerId)
    .where(withinDays("redeemedAt", query, club.settings.timeZone));
  const matching = query.rewardId === undefined ? inRange : inRange.where("rewardId", "=", query.rewardId);
  const { items: rows, total } = await newestPage(matching.selectAll(), ["redeemedAt", "id"], query);
  const items = rows.map(async (row) => describeRedemption(row, await storedReward(club, row.rewardId)));
  return { items: await Promise.all(items), total };
}

export async function readReceipt(club: Club, playerId: number, id: string): Promise<Receipt> {
  const row = await club.db
    .selectFrom("redemptions")
    .selectAll()
    .where("playerId", "=", playerId)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) refuse("request.notFound");
  const reward = await storedReward(club, row.rewardId);
  const codes = await club.db
    .selectFrom("rewardCodes")
    .select("sealed")
    .where("redemptionId", "=", id)
    .orderBy("codeHash")
    .execute();
  return {
    ...describeRedemption(row, reward),
    coupons: reward.benefit.type === "COUPON" ? await couponsOf(club, row) : [],
    codes: codes.map(({ sealed }) => JSON.parse(club.unseal(sealed))),
  };
}
