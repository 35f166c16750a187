import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { birthDateFault } from "#shared/rules/person.ts";
import { statesOf } from "./places.ts";

/** What a contract cannot check alone: age by the club's calendar, and that the state is one of the country's. */
export function checkPerson(club: Club, person: { birthDate: ClubDay; homeAddress: Address | null }): void {
  const { minimumAge } = club.settings;
  const fault = birthDateFault(person.birthDate, club.today(), minimumAge);
  if (fault === "tooYoung") refuse("person.tooYoung", { field: "birthDate", limit: minimumAge });
  if (fault) refuse("request.invalid", { field: "birthDate" });

  if (person.homeAddress) checkAddress(person.homeAddress, "homeAddress");
}

/** `field` is where the address stands in the request. */
export function checkAddress({ country, state }: Address, field: string): void {
  const states = statesOf(country) ?? refuse("request.invalid", { field: `${field}.country` });
  if (!states.some(({ code }) => code === state)) refuse("request.invalid", { field: `${field}.state` });
}
