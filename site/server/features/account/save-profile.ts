import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Profile } from "#shared/contracts/membership.ts";
import {
  checkPerson,
  excludePlayer,
  exclusionEnds,
  identityOf,
  lockActivePlayer,
  type Player,
  type ProfileDetails,
  personHash,
} from "../players/index.ts";
import { markWelcomed } from "../registration/index.ts";
import { close } from "./standing.ts";

/** Joining under other details and correcting them afterwards gets round no exclusion. */
async function applyExclusions(club: Club, trx: Trx, player: Player, details: ProfileDetails): Promise<void> {
  const [listedUntil] = await exclusionEnds(club, trx, [details], "list");
  const excludedUntil = listedUntil ? await excludePlayer(club, trx, player.id, listedUntil) : player.excludedUntil;
  // Anyone can exclude themselves under any name, so staff judge such a match.
  const [matchedUntil] = await exclusionEnds(club, trx, [details], "self");
  if (!matchedUntil || (excludedUntil && excludedUntil >= matchedUntil)) return;
  await markWelcomed(club, trx, player.email);
  await close(club, trx, player.id, "held");
}

export async function saveProfile(club: Club, playerId: number, details: ProfileDetails): Promise<Profile> {
  checkPerson(club, details);
  return club.transaction(async (trx) => {
    const before = await lockActivePlayer(trx, playerId);
    const verifiedAt = identityOf(before) === identityOf(details) ? before.verifiedAt : null;
    const hash = personHash(club, details);
    await trx
      .updateTable("players")
      .set({ ...details, verifiedAt, personHash: hash })
      .where("id", "=", playerId)
      .execute();
    // Unchanged details are left alone: staff may have admitted a namesake.
    if (hash !== personHash(club, before)) await applyExclusions(club, trx, before, details);
    return { ...details, verified: verifiedAt !== null };
  });
}
