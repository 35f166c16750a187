import type { Club } from "#server/platform/club.ts";
import { inTurn, untilUncontended } from "#server/platform/contention.ts";
import { hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, replay } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Redeemed } from "#shared/contracts/rewards.ts";
import { addressFaults } from "#shared/rules/address.ts";
import { whyNotRedeemable } from "#shared/rules/redeemable-quantity.ts";
import { unclosedDrawings } from "../drawings/index.ts";
import { refuseUnlessCleared } from "../location/index.ts";
import { refuseIfExcluded } from "../players/index.ts";
import { drawingFor, isFor, isRunning, storedRewards } from "./catalogue.ts";
import { readRedemptionFacts, standingOf } from "./redemption-facts.ts";
import { writeRedemption } from "./write-redemption.ts";

interface RedemptionRequest {
  caller: PlayerCaller;
  rewardId: number;
  quantity: number;
  expectedCost?: number | undefined;
  idempotency: Idempotency | null;
}

export function redeemReward(club: Club, request: RedemptionRequest): Promise<Redeemed> {
  const { caller, rewardId, quantity, expectedCost, idempotency } = request;

  async function attempt(isRetry: boolean): Promise<Redeemed> {
    const reward = (await storedRewards.get(club)).get(rewardId);
    // The clash may have been with a drawing that closed.
    if (isRetry && reward?.benefit.type === "DRAW") unclosedDrawings.drop(club);
    const now = club.now();
    const facts = await readRedemptionFacts(club, { playerId: caller.playerId, reward, idempotency, now });
    if (facts.earlier) return replay(facts.earlier);

    refuseIfExcluded(club, caller);
    refuseUnlessCleared(club, caller);
    if (reward?.state !== "published" || !isRunning(reward, now)) refuse("reward.unavailable");
    const { cost, currency } = reward;
    const { type } = reward.benefit;
    // A player who allows a partner `rewards` agrees to the spending of points, not of tokens.
    if (currency === "tokens" && !hasScope(caller, "arcade")) refuse("partner.scopeMissing");
    if (!isFor(club, reward, caller)) refuse("reward.notForPlayer");
    const drawing = await drawingFor(club, reward, now);
    if (type === "DRAW" && !drawing) refuse("reward.noActiveDraws");
    if ((expectedCost ?? cost) !== cost) refuse("reward.priceChanged");

    const { frequencyCap, spendableToday } = standingOf(club, reward, facts, now);
    const capRemaining = frequencyCap?.remaining ?? null;
    const { stockRemaining, shipTo } = facts;
    const passed = whyNotRedeemable(
      { type, cost, balance: facts[currency], stockRemaining, capRemaining, spendableToday },
      quantity,
    );
    if (passed?.key === "balance.insufficient") refuse(passed.key, { kind: currency });
    if (passed?.key === "reward.capReached") refuse(passed.key, { day: frequencyCap?.resetsOn });
    if (passed) refuse(passed.key, { limit: passed.limit });
    if (type === "STANDARD" && addressFaults(shipTo ?? {}).length > 0) refuse("reward.addressRequired");

    return writeRedemption(club, { caller, facts, reward, drawingId: drawing?.drawingId, quantity, idempotency, now });
  }

  return inTurn(`player:${caller.playerId}`, () => untilUncontended(attempt));
}
