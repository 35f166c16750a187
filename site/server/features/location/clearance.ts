import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfUnverified } from "../identity/index.ts";

/**
 * For redeeming, free entry and buying: a verified identity, then a location pass. It costs no query.
 * Without SWEEPSTAKES_V1 only point rewards are left, and they need neither.
 */
export function refuseUnlessCleared(club: Club, caller: PlayerCaller): void {
  if (!(caller.flagOverrides.SWEEPSTAKES_V1 ?? club.settings.flags.SWEEPSTAKES_V1)) return;
  refuseIfUnverified(caller);
  if (!caller.locationPassUntil || caller.locationPassUntil <= club.now()) refuse("location.required");
}
