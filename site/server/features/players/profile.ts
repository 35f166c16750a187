import type { Club } from "#server/platform/club.ts";
import type { Profile } from "#shared/contracts/membership.ts";
import { ADDRESS_PARTS, type Address } from "#shared/rules/address.ts";

export type ProfileDetails = Omit<Profile, "verified">;

export async function readProfile(club: Club, playerId: number): Promise<Profile> {
  const { verifiedAt, ...details } = await club.db
    .selectFrom("players")
    .select(["firstName", "lastName", "birthDate", "phone", "gender", "homeAddress", "verifiedAt"])
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
  return { ...details, verified: verifiedAt !== null };
}

/** What an identity check vouches for. */
export function identityOf({ firstName, lastName, birthDate, homeAddress }: ProfileDetails): string {
  const address = Object.keys(ADDRESS_PARTS).map((part) => homeAddress?.[part as keyof Address] ?? "");
  return JSON.stringify([firstName, lastName, birthDate, address]);
}
