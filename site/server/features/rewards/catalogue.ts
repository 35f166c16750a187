import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { RewardDetails } from "#shared/contracts/reward-draft.ts";
import { type RewardStatus, rewardStatus } from "#shared/rules/reward-status.ts";
import { type OpenDrawing, openDrawings } from "../drawings/index.ts";

export type StoredReward = RewardDetails & { id: number };

/** Every reward, drafts too: history names those that have been withdrawn. Stock is never cached. */
export const storedRewards = defineCache("rewards", async (club) => {
  const rows = await club.db.selectFrom("rewards").selectAll().execute();
  return new Map(rows.map(({ id, details }): [number, StoredReward] => [id, { ...details, id }]));
});

/** For an id that the database gave, which may be newer than this node's copy. */
export async function storedReward(club: Club, id: number): Promise<StoredReward> {
  if (!(await storedRewards.get(club)).has(id)) storedRewards.drop(club);
  return (await storedRewards.get(club)).get(id) ?? refuse("reward.unavailable");
}

export async function publishedReward(club: Club, id: number): Promise<StoredReward> {
  const reward = (await storedRewards.get(club)).get(id);
  return reward?.state === "published" ? reward : refuse("reward.unavailable");
}

/** A reward may be for chosen players, and one priced in tokens is for those who have tokens. */
export function isFor(club: Club, { playerIds, currency }: StoredReward, caller: Caller | null): boolean {
  const player = caller?.kind === "player" ? caller : null;
  if (currency === "tokens" && !(player?.flagOverrides.SWEEPSTAKES_V1 ?? club.settings.flags.SWEEPSTAKES_V1))
    return false;
  return !playerIds || (player !== null && playerIds.includes(player.playerId));
}

export function ownStatus({ startsAt, endsAt }: StoredReward, now: Date): RewardStatus {
  return rewardStatus(now, startsAt ? new Date(startsAt) : null, endsAt ? new Date(endsAt) : null);
}

export function isRunning(reward: StoredReward, now: Date): boolean {
  return !["ENDED", "COMING_SOON"].includes(ownStatus(reward, now));
}

/** The drawing that a DRAW reward's entries would go into now. */
export async function drawingFor(
  club: Club,
  { benefit, playerIds }: StoredReward,
  now: Date,
): Promise<OpenDrawing | undefined> {
  if (benefit.type !== "DRAW") return undefined;
  // The promotion may have been opened to everyone's tickets since the reward was saved.
  return (await openDrawings(club, now)).find(
    ({ id, kind }) => id === benefit.promotionId && (!playerIds || kind === "points"),
  );
}
