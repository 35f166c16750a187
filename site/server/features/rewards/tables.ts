import type { Generated } from "kysely";
import type { Hash } from "#server/platform/secrets.ts";
import type { RewardDetails } from "#shared/contracts/reward-draft.ts";
import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { Currency } from "#shared/rules/holdings.ts";

export interface RedemptionKey {
  playerId: number;
  redeemedAt: Date;
  id: string;
}

export interface ShipTo extends Address {
  name: string;
}

export interface RedemptionRow extends RedemptionKey {
  spent: number;
  rewardId: number;
  quantity: number;
  drawingId: number | null;
  entries: number;
  expiresOn: ClubDay | null;
  currency: Currency;
  revealIds: string[];
  shippedAt: Date | null;
  refundedAt: Date | null;
  shipTo: ShipTo | null;
}

export interface CouponRow {
  codeHash: Hash;
  rewardId: number;
  expiresOn: ClubDay | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    rewards: { id: Generated<number>; details: RewardDetails };
    rewardStock: { rewardId: number; remaining: number };
    rewardCodes: { rewardId: number; codeHash: Hash; sealed: string; redemptionId: string | null };
    redemptions: RedemptionRow;
    coupons: CouponRow & { spentAt: Date | null; spentByKey: number | null };
    unconfirmedRedemptions: RedemptionKey;
  }
}
