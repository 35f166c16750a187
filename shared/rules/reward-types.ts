export const REWARD_TYPES = ["DRAW", "COUPON", "EXTERNAL", "GAMEPLAY", "STANDARD"] as const;
export type RewardType = (typeof REWARD_TYPES)[number];

/** These keep their tab when they have nothing to offer. */
const ALWAYS_SHOWN: readonly RewardType[] = ["DRAW", "STANDARD"];

export function rewardTabs(configured: readonly RewardType[], offered: readonly RewardType[]): RewardType[] {
  return configured.filter((type) => ALWAYS_SHOWN.includes(type) || offered.includes(type));
}

/** The most in one redemption. Entries are one row however many; the others are a row or a parcel each. */
export function mostAtOnce(type: RewardType): number {
  return type === "DRAW" ? 10_000 : 100;
}
