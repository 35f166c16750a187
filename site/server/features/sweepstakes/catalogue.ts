import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import type { OpenDrawing } from "../drawings/index.ts";
import { drawingFor, isFor, isRunning, type StoredReward, storedRewards } from "../rewards/index.ts";

export type StoredSweepstakes = StoredReward & { benefit: { type: "DRAW" } };

/** However it was made, a reward that sells entries for tokens is a sweepstakes, and so has a free entry. */
export function isSweepstakes(reward: StoredReward | undefined): reward is StoredSweepstakes {
  return reward?.benefit.type === "DRAW" && reward.currency === "tokens";
}

/** Drafts too. */
export async function storedSweepstakes(club: Club): Promise<StoredSweepstakes[]> {
  return [...(await storedRewards.get(club)).values()].filter(isSweepstakes);
}

export async function offeredSweepstakes(club: Club, caller: Caller | null): Promise<StoredSweepstakes[]> {
  return (await storedSweepstakes(club)).filter((each) => each.state === "published" && isFor(club, each, caller));
}

export async function openDrawingOf(club: Club, reward: StoredSweepstakes): Promise<OpenDrawing | undefined> {
  const now = club.now();
  return isRunning(reward, now) ? drawingFor(club, reward, now) : undefined;
}
