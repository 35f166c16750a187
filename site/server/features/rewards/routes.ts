import type { KeyCaller } from "#server/platform/http/caller.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { checkCoupon, spendCoupon } from "./coupons.ts";
import { redeemReward } from "./redeem-reward.ts";
import { listRedemptions, readReceipt } from "./redemptions.ts";
import { listRewards, showReward } from "./show-rewards.ts";

/** A feed's key can issue tickets, so it must not become a shop's habit to type one into the cashiers' page. */
function refuseFeedKeyInBrowser(caller: KeyCaller, exchange: Exchange): void {
  if (!caller.tillOnly && exchange.header("origin")) refuse("coupon.tillKeyRequired");
}

export const rewardRoutes = {
  "GET /rewards": ({ club, caller, query }) => listRewards(club, caller, query),
  "GET /rewards/{id}": ({ club, caller, params }) => showReward(club, caller, params.id),
  "POST /rewards/{id}/redemptions": ({ club, caller, params, body, idempotency }) =>
    redeemReward(club, { caller, rewardId: params.id, ...body, idempotency }),
  "GET /me/redemptions": ({ club, caller, query }) => listRedemptions(club, caller.playerId, query),
  "GET /me/redemptions/{id}": ({ club, caller, params }) => readReceipt(club, caller.playerId, params.id),
  async "POST /coupon-checks"({ club, caller, exchange, body }) {
    refuseFeedKeyInBrowser(caller, exchange);
    return checkCoupon(club, body.code);
  },
  async "POST /coupon-spends"({ club, caller, exchange, body, idempotency }) {
    refuseFeedKeyInBrowser(caller, exchange);
    return spendCoupon(club, body.code, caller.keyId, idempotency);
  },
} satisfies Routes;
