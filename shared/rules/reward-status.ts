import { DAY_MS } from "./club-time.ts";

export const REWARD_STATUSES = ["ACTIVE", "ENDING_SOON", "COMING_SOON", "ENDED"] as const;
export type RewardStatus = (typeof REWARD_STATUSES)[number];

const ENDING_SOON_MS = 7 * DAY_MS;

export function rewardStatus(now: Date, startsAt: Date | null, endsAt: Date | null): RewardStatus {
  if (endsAt && endsAt <= now) return "ENDED";
  if (startsAt && now < startsAt) return "COMING_SOON";
  return endsAt && endsAt.getTime() - now.getTime() <= ENDING_SOON_MS ? "ENDING_SOON" : "ACTIVE";
}
