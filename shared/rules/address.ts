export interface Address {
  address1: string;
  apartmentNumber?: string | undefined;
  city: string;
  /** A code such as `AZ`. */
  state: string;
  /** ISO 3166-1, such as `US`. */
  country: string;
  zipCode: string;
}

export const HOME_COUNTRY = "US";

/** Each part with its greatest length, in the order of a form. */
export const ADDRESS_PARTS = {
  address1: 255,
  apartmentNumber: 50,
  city: 255,
  zipCode: 50,
  country: 255,
  state: 255,
} satisfies Record<keyof Address, number>;

/** The parts that are missing or wrong. */
export function addressFaults(address: Partial<Address>): (keyof Address)[] {
  return (Object.keys(ADDRESS_PARTS) as (keyof Address)[]).filter((part) => {
    const value = address[part]?.trim() ?? "";
    if (value.length > ADDRESS_PARTS[part] || /\p{Cc}/u.test(value)) return true;
    if (part === "zipCode" && address.country === HOME_COUNTRY) return !/^\d{5}([- ]?\d{4})?$/.test(value);
    return value === "" && part !== "apartmentNumber";
  });
}

/** On one line, as on an envelope. */
export function addressLine({ address1, apartmentNumber, city, state, zipCode, country }: Address): string {
  return [address1, apartmentNumber, city, `${state} ${zipCode}`, country].filter(Boolean).join(", ");
}
