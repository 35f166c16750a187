import { mostAtOnce, type RewardType } from "./reward-types.ts";

/** A limit that does not apply is null. */
export interface RedemptionLimits {
  type: RewardType;
  cost: number;
  balance: number;
  stockRemaining: number | null;
  capRemaining: number | null;
  /** What is left of the day's limit, for a reward that is priced in tokens. */
  spendableToday: number | null;
}

const CAUSES = [
  "reward.soldOut",
  "reward.capReached",
  "reward.overLimit",
  "reward.dailyLimit",
  "balance.insufficient",
  "reward.quantityExceeded",
] as const;
type Cause = (typeof CAUSES)[number];

/** How many each limit allows. */
function allowances(limits: RedemptionLimits): Record<Cause, number> {
  const { type, cost, balance, stockRemaining, capRemaining, spendableToday } = limits;
  return {
    "reward.soldOut": stockRemaining ?? Infinity,
    "reward.capReached": capRemaining === 0 ? 0 : Infinity,
    "reward.overLimit": capRemaining ?? Infinity,
    "reward.dailyLimit": Math.floor((spendableToday ?? Infinity) / cost),
    "balance.insufficient": Math.floor(balance / cost),
    "reward.quantityExceeded": mostAtOnce(type),
  };
}

/** The picker and the server share these limits, so we offer only what we expect to honour. */
export function redeemableQuantity(limits: RedemptionLimits): number {
  return Math.min(...Object.values(allowances(limits)));
}

/** The first limit that the quantity passes, and how many that limit allows. */
export function whyNotRedeemable(limits: RedemptionLimits, quantity: number): { key: Cause; limit: number } | null {
  const allowed = allowances(limits);
  const key = CAUSES.find((cause) => quantity > allowed[cause]);
  return key ? { key, limit: allowed[key] } : null;
}
