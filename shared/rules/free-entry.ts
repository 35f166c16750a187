import { ADDRESS_PARTS, type Address } from "./address.ts";
import { type ClubDay, MINUTE_MS } from "./club-time.ts";
import { normaliseEmail } from "./email-address.ts";
import { comparableName } from "./person.ts";

/** Between one player's claims, across all sweepstakes. */
export const FREE_ENTRY_GAP_MS = MINUTE_MS;

interface Entrant {
  firstName: string;
  lastName: string;
  birthDate: ClubDay;
  email: string;
  phone: string | null;
  address: Address | null;
}

/** Equal for "Apt. 4" and "apt 4". */
function comparablePlace(part = ""): string {
  return part
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * The first field of a free-entry form that is not the profile's. Case, spacing, accents and punctuation make no
 * difference. A phone is optional on both sides, so it counts only where both have one.
 */
export function profileMismatch(typed: Entrant, profile: Entrant): string | undefined {
  const parts = Object.keys(ADDRESS_PARTS) as (keyof Address)[];
  const matches: [field: string, isSame: boolean][] = [
    ["firstName", comparableName(typed.firstName) === comparableName(profile.firstName)],
    ["lastName", comparableName(typed.lastName) === comparableName(profile.lastName)],
    ["birthDate", typed.birthDate === profile.birthDate],
    ["email", normaliseEmail(typed.email) === normaliseEmail(profile.email)],
    ["phone", !typed.phone || !profile.phone || typed.phone === profile.phone],
    ...parts.map((part): [string, boolean] => [
      `address.${part}`,
      comparablePlace(typed.address?.[part]) === comparablePlace(profile.address?.[part]),
    ]),
  ];
  return matches.find(([, isSame]) => !isSame)?.[0];
}
