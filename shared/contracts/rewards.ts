import { z } from "zod";
import { REWARD_STATUSES } from "../rules/reward-status.ts";
import { REWARD_TYPES } from "../rules/reward-types.ts";
import { balances } from "./account.ts";
import type { CallContracts } from "./call.ts";
import { day, idInPath, instant, listOf, localised, paging } from "./fields.ts";
import { capStanding } from "./frequency-cap.ts";
import { currency, payTable } from "./reveals.ts";

const type = z.enum(REWARD_TYPES);

const rewardCard = z.object({
  id: z.int(),
  externalId: z.string().nullable().describe("Its id in another system."),
  type,
  title: localised,
  summary: localised,
  imageUrl: z.string().nullable(),
  cost: z.int(),
  currency,
  featured: z.boolean(),
  status: z.enum(REWARD_STATUSES),
  startsAt: instant.nullable(),
  endsAt: instant
    .nullable()
    .describe("For a DRAW reward, when the drawing that is open now closes, if that is sooner."),
  remaining: z.int().nullable().describe("Null where stock has no limit."),
});
export type RewardCard = z.output<typeof rewardCard>;

const reward = rewardCard.extend({
  description: localised.nullable().describe("Markdown."),
  termsUrl: z.string().nullable(),
  frequencyCap: capStanding.nullable(),
  spendableToday: z.int().nullable().describe("What is left of the daily limit, for a reward priced in tokens."),
  drawing: z.object({ promotionId: z.int(), name: localised, entriesEach: z.int() }).nullable(),
  game: z.object({ currency, payTable }).nullable(),
  couponDays: z.int().nullable(),
});
export type Reward = z.output<typeof reward>;

const redemption = z.object({
  id: z.uuid(),
  rewardId: z.int(),
  type,
  title: localised,
  imageUrl: z.string().nullable(),
  quantity: z.int(),
  spent: z.int(),
  currency,
  redeemedAt: instant,
  drawingId: z.int().nullable(),
  entries: z.int(),
  revealIds: z.array(z.uuid()),
  expiresOn: day.nullable().describe("The last day of its coupons."),
  shippedAt: instant.nullable(),
  refundedAt: instant.nullable().describe("Set for an item that could not be sent."),
});
export type Redemption = z.output<typeof redemption>;

const redeemed = redemption.extend({
  balances: balances.nullable().describe("Null for a partner without the balances scope."),
});
export type Redeemed = z.output<typeof redeemed>;

const receipt = redemption.extend({
  coupons: z.array(
    z.object({
      code: z.string(),
      bars: z.array(z.int()).describe("The code in Code 128: widths of bar, space, bar and so on, in modules."),
      spentAt: instant.nullable(),
      isExpired: z.boolean(),
    }),
  ),
  codes: z.array(z.object({ code: z.string(), url: z.string().nullable() })).describe("Of an EXTERNAL reward."),
});
export type Receipt = z.output<typeof receipt>;

const tillCall = {
  access: "key",
  openToTills: true,
  body: z.object({ code: z.string().max(200).describe("As scanned or typed: spaces and dashes make no difference.") }),
  answer: z.object({ rewardId: z.int(), title: localised, summary: localised, expiresOn: day.nullable() }),
  refusals: ["coupon.tillKeyRequired", "coupon.unknown", "coupon.spent", "coupon.expired"],
} as const;

const params = z.object({ id: idInPath });

export const rewardCalls = {
  "GET /rewards": {
    summary: "The rewards on offer: featured first, then by cost, with those that cannot be had last",
    access: "anyone",
    pages: "rewards",
    query: z.object({ ...paging, type: type.optional(), currency: currency.default("points") }),
    answer: listOf(rewardCard).extend({ tabs: z.array(type).describe("The types to offer, in order.") }),
  },
  "GET /rewards/{id}": {
    summary: "One reward, and how its limits stand for the caller",
    access: "anyone",
    pages: "rewards",
    params,
    answer: reward,
    refusals: ["reward.unavailable"],
  },
  "POST /rewards/{id}/redemptions": {
    summary: "Redeem a reward. Goods go to the profile's address; coupons and codes are in the redemption's receipt",
    access: "player",
    pages: "rewards",
    idempotent: true,
    params,
    body: z.object({
      quantity: z.int().min(1).max(1_000_000),
      expectedCost: z.int().optional().describe("The cost of one, as shown to the player. Another cost is refused."),
    }),
    status: 201,
    answer: redeemed,
    refusals: [
      "player.excluded",
      "identity.required",
      "location.required",
      "reward.unavailable",
      "reward.notForPlayer",
      "reward.noActiveDraws",
      "reward.priceChanged",
      "reward.soldOut",
      "reward.capReached",
      "reward.overLimit",
      "reward.dailyLimit",
      "balance.insufficient",
      "reward.quantityExceeded",
      "reward.addressRequired",
    ],
  },
  "GET /me/redemptions": {
    summary: "What the player has redeemed, newest first",
    access: "player",
    pages: "rewards",
    query: z.object({ ...paging, from: day.optional(), to: day.optional(), rewardId: idInPath.optional() }),
    answer: listOf(redemption),
  },
  "GET /me/redemptions/{id}": {
    summary: "A redemption's receipt, with its coupons or codes",
    access: "player",
    pages: "rewards",
    params: z.object({ id: z.uuid() }),
    answer: receipt,
  },
  "POST /coupon-checks": { summary: "Check a coupon, and leave it unspent", ...tillCall },
  "POST /coupon-spends": { summary: "Spend a coupon, which works once", ...tillCall, idempotent: true, status: 201 },
} as const satisfies CallContracts;
