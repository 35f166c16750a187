import { allCountries } from "country-region-data";
import { choiceCell, codeCell, dayCell, integerCell, textCell, yesNoCell } from "#server/platform/csv/cells.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import type { Values } from "#server/platform/csv/read-table.ts";
import type { Language } from "#shared/i18n/language.ts";
import { type Address, addressFaults, HOME_COUNTRY } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { birthDateFault, comparableName, type Gender } from "#shared/rules/person.ts";
import { phoneDigits } from "#shared/rules/phone.ts";
import { type LastDay, lastDayCell, personColumns } from "./person-columns.ts";

const MAX_BALANCE = 1_000_000_000;

function phoneCell(text: string): string {
  const digits = phoneDigits(text) ?? phoneDigits(codeCell(text));
  if (!digits) throw new BadValue(`${quoted(text)} is not a phone number of ten digits.`);
  return digits;
}

export const memberColumns = {
  email: { ...personColumns.email, required: true },
  firstName: { ...personColumns.firstName, required: true },
  lastName: { ...personColumns.lastName, required: true },
  birthDate: { ...personColumns.birthDate, required: true },
  phone: { names: ["phone", "phone number", "mobile", "mobile phone"], read: phoneCell },
  gender: {
    names: ["gender", "sex"],
    read: choiceCell({ FEMALE: ["f"], MALE: ["m"], NEUTRAL: ["x", "u", "other", "prefer not to say"] }),
  },
  language: {
    names: ["language"],
    read: choiceCell({ en: ["English", "en-US"], es: ["Spanish", "español", "es-US", "es-MX"] }),
  },
  address1: { names: ["address", "address 1", "street", "street address", "home address"], read: textCell(255) },
  apartmentNumber: { names: ["apartment", "apartment number", "address 2", "apt", "unit"], read: textCell(50) },
  city: { names: ["city", "town"], read: textCell(255) },
  state: { names: ["state", "state code", "province"], read: textCell(255) },
  zipCode: { names: ["zip", "zip code", "postal code"], read: codeCell },
  country: { names: ["country", "country code"], read: textCell(255) },
  points: {
    names: ["points", "points balance", "point balance", "opening points", "opening balance", "balance"],
    read: integerCell(0, MAX_BALANCE),
  },
  tokens: { names: ["tokens", "tokens balance", "token balance", "opening tokens"], read: integerCell(0, MAX_BALANCE) },
  status: {
    names: ["status", "account status"],
    read: choiceCell({
      active: [],
      suspended: ["banned"],
      deactivated: ["inactive", "closed"],
      excluded: ["self-excluded"],
    }),
  },
  suspended: { names: ["suspended", "is suspended"], read: yesNoCell },
  excluded: { names: ["excluded", "self-excluded", "self-exclusion"], read: yesNoCell },
  excludedUntil: {
    names: ["excluded until", "self-excluded until", "exclusion end", "exclusion end date"],
    read: lastDayCell,
  },
  mailConsent: {
    names: ["mail consent", "email consent", "marketing consent", "consent", "opt in", "email opt in", "send updates"],
    read: yesNoCell,
  },
  memberSince: { names: ["member since", "registered", "registration date", "joined", "join date"], read: dayCell },
} as const;

export interface Member {
  email: string;
  firstName: string;
  lastName: string;
  birthDate: ClubDay;
  phone: string | null;
  gender: Gender | null;
  language: Language;
  homeAddress: Address | null;
  points: number;
  tokens: number;
  status: "active" | "suspended" | "deactivated";
  excludedUntil: LastDay | null;
  mailConsent: boolean;
  memberSince: ClubDay | null;
}

type Place = readonly [name: string, code: string, ...unknown[]];

/** Files name a place by its code or in words. */
function byCodeOrName<Entry extends Place>(places: readonly Entry[]): Map<string, Entry> {
  return new Map(places.flatMap((place) => [place[0], place[1]].map((word) => [comparableName(word) || word, place])));
}

const countries = new Map(
  [...byCodeOrName(allCountries)].map(([word, [, code, regions]]) => [word, { code, states: byCodeOrName(regions) }]),
);

function addressOf({
  address1,
  apartmentNumber,
  city,
  state,
  zipCode,
  country,
}: Values<typeof memberColumns>): Address | null {
  // Many systems fill in a state or country for everyone.
  if (!address1 && !city && !zipCode) return null;
  const inCountry = countries.get(
    comparableName(country ?? HOME_COUNTRY).replace(/^usa$|^unitedstatesofamerica$/, "us"),
  );
  if (!inCountry) throw new BadValue(`${quoted(country ?? "")} is not a country.`, "country");
  const stateCode = state && inCountry.states.get(comparableName(state) || state)?.[1];
  if (state && !stateCode) throw new BadValue(`${quoted(state)} is not a state of ${inCountry.code}.`, "state");

  const address: Address = {
    address1: address1?.replace(/\s+/g, " ") ?? "",
    apartmentNumber: apartmentNumber ?? undefined,
    city: city ?? "",
    state: stateCode ?? "",
    country: inCountry.code,
    zipCode: zipCode ?? "",
  };
  const [part] = addressFaults(address);
  if (!part) return address;
  const hint = part === "zipCode" ? " If a spreadsheet has dropped a leading zero, export the column as text." : "";
  throw new BadValue(
    address[part]
      ? `${quoted(address[part])} is not valid here.${hint}`
      : "is empty, but the row has the rest of an address.",
    part,
  );
}

export function memberOf(row: Values<typeof memberColumns>, today: ClubDay, minimumAge: number): Member {
  const { email, firstName, lastName, birthDate } = row;
  const fault = birthDateFault(birthDate, today, minimumAge);
  if (fault)
    throw new BadValue(
      `someone born on ${birthDate} ${fault === "tooYoung" ? `is under ${minimumAge}` : "cannot be a member"}.`,
      "birthDate",
    );

  const isExcluded = row.excluded || row.status === "excluded";
  return {
    email,
    firstName,
    lastName,
    birthDate,
    phone: row.phone ?? null,
    gender: row.gender ?? null,
    language: row.language ?? "en",
    homeAddress: addressOf(row),
    points: row.points ?? 0,
    tokens: row.tokens ?? 0,
    status: row.suspended ? "suspended" : row.status && row.status !== "excluded" ? row.status : "active",
    excludedUntil: row.excludedUntil ?? (isExcluded ? "life" : null),
    mailConsent: row.mailConsent ?? false,
    memberSince: row.memberSince ?? null,
  };
}
