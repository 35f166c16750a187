import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { clubDay } from "#shared/rules/club-time.ts";

/** A player on a break or self-excluded cannot earn, play, buy or enter. */
export function refuseIfExcluded(club: Club, { excludedUntil }: PlayerCaller): void {
  if (excludedUntil && excludedUntil > club.now()) {
    refuse("player.excluded", { day: clubDay(excludedUntil, club.settings.timeZone) });
  }
}
