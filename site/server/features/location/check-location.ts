import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { type Fix, whyNoPass } from "#shared/rules/region.ts";
import { currentRegion } from "./region.ts";

async function setPass(club: Club, { signInId }: PlayerCaller, locationPassUntil: Date | null): Promise<void> {
  await club.db.updateTable("signIns").set({ locationPassUntil }).where("id", "=", signInId).execute();
}

/** Gives this sign-in a pass, and returns its end. The position itself is neither stored nor logged. */
export async function checkLocation(club: Club, caller: PlayerCaller, fix: Fix): Promise<Date> {
  const region = await currentRegion(club);
  const refusal = region ? whyNoPass(region, fix) : "location.unavailable";
  // Someone who is known to have left keeps no pass from before.
  if (refusal === "location.outside" && caller.locationPassUntil) await setPass(club, caller, null);
  if (refusal) refuse(refusal);

  const passUntil = new Date(club.now().getTime() + club.settings.location.passMinutes * MINUTE_MS);
  await setPass(club, caller, passUntil);
  return passUntil;
}
