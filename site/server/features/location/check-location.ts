import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { type Fix, whyNoPass } from "#shared/rules/region.ts";
import { currentRegion } from "./region.ts";

const addressHash = (club: Club, address: string): Hash => club.keyedHash("network address", address);

async function setPass(club: Club, { signInId }: PlayerCaller, until: Date | null, address: string): Promise<void> {
  const pass = { locationPassUntil: until, locationPassAddress: until && addressHash(club, address) };
  await club.db.updateTable("signIns").set(pass).where("id", "=", signInId).execute();
}

/** Where the club asks for it, a wager needs a pass that was given at the network address in use. */
export async function isLocatedForGames(club: Club, { signInId }: PlayerCaller, address: string): Promise<boolean> {
  if (!club.settings.location.beforeGames) return true;
  const pass = await club.db
    .selectFrom("signIns")
    .select("id")
    .where((row) => row.and({ id: signInId, locationPassAddress: addressHash(club, address) }))
    .where("locationPassUntil", ">", club.now())
    .executeTakeFirst();
  return pass !== undefined;
}

/** Gives this sign-in a pass, and returns its end. The position itself is neither stored nor logged. */
export async function checkLocation(club: Club, caller: PlayerCaller, fix: Fix, address: string): Promise<Date> {
  const region = await currentRegion(club);
  const refusal = region ? whyNoPass(region, fix) : "location.unavailable";
  // Someone who is known to have left keeps no pass from before.
  if (refusal === "location.outside" && caller.locationPassUntil) await setPass(club, caller, null, address);
  if (refusal) refuse(refusal);

  const passUntil = new Date(club.now().getTime() + club.settings.location.passMinutes * MINUTE_MS);
  await setPass(club, caller, passUntil, address);
  return passUntil;
}
