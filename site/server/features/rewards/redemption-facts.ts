import type { Club } from "#server/platform/club.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import { EARLIER_OUTCOME, type Earlier, IDEMPOTENCY_COLUMNS, type Idempotency } from "#server/platform/idempotency.ts";
import type { Redeemed } from "#shared/contracts/rewards.ts";
import { clubDay, clubInstant } from "#shared/rules/club-time.ts";
import { type CapStatus, capStatus, periodStart } from "#shared/rules/frequency-cap.ts";
import { WALLET_COLUMNS, type Wallet } from "../ledger/index.ts";
import type { StoredReward } from "./catalogue.ts";
import type { ShipTo } from "./tables.ts";

export interface RedemptionFacts extends Wallet {
  earlier: Earlier<Redeemed> | null;
  stockRemaining: number | null;
  usedOfCap: number;
  tokensSpentToday: number;
  shipTo: ShipTo | null;
}

interface Key extends Partial<Idempotency> {
  playerId: number;
  rewardId: number;
  /** Each of these is left out where its fact is not needed, which skips that part of the query. */
  capFrom?: Date | undefined;
  dayFrom?: Date | undefined;
  isShipped: boolean;
}

const findFacts = defineLookup<Key, RedemptionFacts>(
  {
    playerId: "bigint",
    rewardId: "integer",
    capFrom: "timestamptz",
    dayFrom: "timestamptz",
    isShipped: "boolean",
    ...IDEMPOTENCY_COLUMNS,
  },
  `select ${WALLET_COLUMNS}, ${EARLIER_OUTCOME} as earlier,
    (select remaining from reward_stock where reward_id = given.reward_id) as "stockRemaining",
    case when cap_from is null then 0 else (
      select coalesce(sum(quantity), 0) from redemptions
      where player_id = given.player_id and redeemed_at >= cap_from and reward_id = given.reward_id
        and refunded_at is null
    ) end as "usedOfCap",
    case when day_from is null then 0 else (
      select coalesce(sum(spent), 0)::bigint from redemptions
      where player_id = given.player_id and redeemed_at >= day_from and currency = 'tokens'
    ) end as "tokensSpentToday",
    case when is_shipped then (
      select home_address || jsonb_build_object('name', first_name || ' ' || last_name)
      from players where id = given.player_id
    ) end as "shipTo"
  from wallets where player_id = given.player_id`,
);

interface Asked {
  playerId: number;
  /** Undefined for one that does not exist: a retry must still find its earlier answer. */
  reward: StoredReward | undefined;
  idempotency: Idempotency | null;
  now: Date;
}

/** Everything that deciding on a redemption needs, in one round trip and from one moment. */
export async function readRedemptionFacts(club: Club, asked: Asked): Promise<RedemptionFacts> {
  const { playerId, reward, idempotency, now } = asked;
  const { timeZone } = club.settings;
  const startOf = (period: Parameters<typeof periodStart>[0]): Date =>
    period === "ever" ? new Date(0) : clubInstant(periodStart(period, clubDay(now, timeZone)), "00:00", timeZone);
  const facts = await findFacts(club, {
    playerId,
    rewardId: reward?.id ?? 0,
    capFrom: reward?.cap ? startOf(reward.cap.period) : undefined,
    dayFrom: reward?.currency === "tokens" ? startOf("day") : undefined,
    isShipped: reward?.benefit.type === "STANDARD",
    ...idempotency,
  });
  if (!facts) throw new Error(`Player ${playerId} has no wallet.`);
  return facts;
}

/** How the reward's cap and the daily limit on tokens stand. A guest has used none of either. */
export function standingOf(
  club: Club,
  { cap, currency }: StoredReward,
  facts: RedemptionFacts | null,
  now: Date,
): { frequencyCap: CapStatus | null; spendableToday: number | null } {
  const { timeZone, rewards } = club.settings;
  return {
    frequencyCap: cap && capStatus(cap, facts?.usedOfCap ?? 0, clubDay(now, timeZone)),
    spendableToday: currency === "tokens" ? Math.max(0, rewards.tokensPerDay - (facts?.tokensSpentToday ?? 0)) : null,
  };
}
