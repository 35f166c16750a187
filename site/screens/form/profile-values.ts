import type { Profile } from "#shared/contracts/membership.ts";
import { formatPhone } from "#shared/rules/phone.ts";
import type { AddressName, Places } from "./AddressFields.tsx";
import type { ContactName, IdentityName } from "./PersonFields.tsx";
import type { Values } from "./use-form.ts";

export type ProfileName = IdentityName | ContactName | AddressName;

/** A profile as its controls show it. */
export function profileValues(
  { firstName, lastName, birthDate, phone, gender, homeAddress }: Profile,
  places: Places,
): Values<ProfileName> {
  const { address1 = "", apartmentNumber = "", city = "", zipCode = "", state } = homeAddress ?? {};
  return {
    ...{ firstName, lastName, birthDate, address1, apartmentNumber, city, zipCode },
    phone: formatPhone(phone ?? ""),
    gender: gender ?? "",
    country: places.country,
    state: places.states.find(({ code }) => code === state)?.code ?? "",
  };
}
