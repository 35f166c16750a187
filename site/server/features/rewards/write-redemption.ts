import { randomUUID } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { defineStep, guardedWrite } from "#server/platform/database/guarded-write.ts";
import { hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, remember } from "#server/platform/idempotency.ts";
import type { Redeemed } from "#shared/contracts/rewards.ts";
import { addDays, clubDay } from "#shared/rules/club-time.ts";
import { spend } from "#shared/rules/holdings.ts";
import type { WebhookEvent } from "#shared/rules/webhook-events.ts";
import { entrySteps } from "../drawings/index.ts";
import { balancesOf, type Posting, postStep, walletAfter } from "../ledger/index.ts";
import { revealGame, settleReveals } from "../reveals/index.ts";
import { announceStep } from "../webhooks/index.ts";
import type { StoredReward } from "./catalogue.ts";
import { confirmLater } from "./confirmations.ts";
import { couponSteps } from "./coupons.ts";
import type { RedemptionFacts } from "./redemption-facts.ts";
import { describeRedemption } from "./redemptions.ts";
import type { RedemptionRow } from "./tables.ts";

// Calls that arrive together share this statement, so each reward's quantities are summed and taken once.
const takeStock = defineStep<{ rewardId: number; quantity: number }>(
  "stock",
  { rewardId: "integer", quantity: "integer" },
  `, taken as materialized (
    select reward_id, take_stock(reward_id, total) as is_taken
    from (select reward_id, sum(quantity) as total from given group by reward_id order by reward_id) as wanted)
  select from given join taken using (reward_id) where is_taken`,
);

const giveCodes = defineStep<{ rewardId: number; id: string; quantity: number }>(
  "check",
  { rewardId: "integer", id: "uuid", quantity: "integer" },
  "select from given where give_codes(reward_id, id, quantity)",
);

const addRedemption = defineStep<Omit<RedemptionRow, "refundedAt">>(
  "record",
  {
    playerId: "bigint",
    redeemedAt: "timestamptz",
    id: "uuid",
    spent: "bigint",
    rewardId: "integer",
    quantity: "integer",
    drawingId: "integer",
    entries: "integer",
    expiresOn: "date",
    currency: "text",
    revealIds: "uuid[]",
    shippedAt: "timestamptz",
    shipTo: "jsonb",
  },
  `insert into redemptions
  select player_id, redeemed_at, id, spent, reward_id, quantity, drawing_id, entries, expires_on, currency,
    reveal_ids, shipped_at, ship_to
  from given`,
);

interface AcceptedRedemption {
  caller: PlayerCaller;
  facts: RedemptionFacts;
  reward: StoredReward;
  drawingId: number | undefined;
  quantity: number;
  idempotency: Idempotency | null;
  now: Date;
}

function eventOf(row: RedemptionRow, { benefit }: StoredReward): WebhookEvent {
  const { playerId, id: redemptionId, rewardId, quantity, spent, currency, drawingId, entries } = row;
  if (drawingId && currency === "tokens") {
    return {
      type: "sweepstakes.entered",
      data: { playerId, sweepstakesId: rewardId, drawingId, entries, tokens: spent },
    };
  }
  const data = { playerId, redemptionId, rewardId, rewardType: benefit.type, quantity, spent, currency };
  return { type: "reward.redeemed", data };
}

/** Takes the cost, gives what the reward's type gives, and takes the stock, in one write. */
export async function writeRedemption(club: Club, accepted: AcceptedRedemption): Promise<Redeemed> {
  const { caller, facts, reward, drawingId = null, quantity, idempotency, now } = accepted;
  const { playerId } = caller;
  const { id: rewardId, benefit, currency } = reward;
  const id = randomUUID();
  const spent = reward.cost * quantity;
  const sourceKey = `redemption:${id}`;
  const posting: Posting = {
    currency,
    change: spend(spent),
    reason: "redemption",
    counterAccount: `reward:${rewardId}`,
    sourceKey,
    occurredAt: now,
  };

  const games = benefit.type === "GAMEPLAY" ? Array(quantity).fill(await revealGame(club, benefit.revealGameId)) : [];
  const afterCost = walletAfter(facts, currency, posting.change);
  const settled = settleReveals(club, afterCost, games, { kind: "reward", sourceKey, now });
  const couponDays = benefit.type === "COUPON" && benefit.couponDays;
  const row: RedemptionRow = {
    ...{ playerId, redeemedAt: now, id, spent, rewardId, quantity, drawingId, currency },
    entries: benefit.type === "DRAW" ? benefit.entriesEach * quantity : 0,
    expiresOn: couponDays ? addDays(clubDay(now, club.settings.timeZone), couponDays) : null,
    revealIds: settled.reveals.map((reveal) => reveal.id),
    shippedAt: null,
    refundedAt: null,
    shipTo: facts.shipTo,
  };
  const answer: Redeemed = {
    ...describeRedemption(row, reward),
    balances: hasScope(caller, "balances") ? balancesOf(settled.wallet) : null,
  };

  await guardedWrite(club, [
    postStep(facts, posting),
    ...settled.steps,
    ...entrySteps(playerId, sourceKey, drawingId ? [{ drawingId, count: row.entries }] : [], row.redeemedAt),
    ...(benefit.type === "COUPON" ? couponSteps(club, row) : []),
    benefit.type === "EXTERNAL" ? giveCodes({ rewardId, id, quantity }) : null,
    facts.stockRemaining === null ? null : takeStock({ rewardId, quantity }),
    addRedemption(row),
    confirmLater({ playerId, redeemedAt: now, id }),
    await announceStep(club, eventOf(row, reward), now),
    remember(idempotency, { answer }, now),
  ]);
  return answer;
}
