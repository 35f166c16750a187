import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Profile } from "#shared/contracts/membership.ts";
import { ADDRESS_PARTS, type Address } from "#shared/rules/address.ts";
import { checkPerson } from "./check-person.ts";
import { excludePlayer, exclusionEnds, type Person, personHash } from "./exclusion.ts";
import { lockActivePlayer } from "./lock-player.ts";

type Details = Omit<Profile, "verified">;

export async function readProfile(club: Club, playerId: number): Promise<Profile> {
  const { verifiedAt, ...details } = await club.db
    .selectFrom("players")
    .select(["firstName", "lastName", "birthDate", "phone", "gender", "homeAddress", "verifiedAt"])
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
  return { ...details, verified: verifiedAt !== null };
}

/** What an identity check vouches for. */
export function identityOf({ firstName, lastName, birthDate, homeAddress }: Details): string {
  const address = Object.keys(ADDRESS_PARTS).map((part) => homeAddress?.[part as keyof Address] ?? "");
  return JSON.stringify([firstName, lastName, birthDate, address]);
}

/** Joining under other details and correcting them afterwards does not get round the state's list. */
export async function excludeIfListed(club: Club, trx: Trx, playerId: number, person: Person): Promise<void> {
  const [listedUntil] = await exclusionEnds(club, trx, [person], "list");
  if (listedUntil) await excludePlayer(club, trx, playerId, listedUntil);
}

export async function saveProfile(club: Club, playerId: number, details: Details): Promise<Profile> {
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
    if (hash !== personHash(club, before)) await excludeIfListed(club, trx, playerId, details);
    return { ...details, verified: verifiedAt !== null };
  });
}
