import { dayCell, textCell } from "#server/platform/csv/cells.ts";
import type { DayReader } from "#server/platform/csv/days.ts";
import { BadValue, quoted } from "#server/platform/csv/faults.ts";
import { addDays, type ClubDay, clubInstant } from "#shared/rules/club-time.ts";
import { isEmailAddress, normaliseEmail } from "#shared/rules/email-address.ts";
import { isName, MAX_NAME_LENGTH, tidyName } from "#shared/rules/person.ts";
import { FOR_LIFE } from "../players/index.ts";

const plainText = textCell(255);

function emailCell(text: string): string {
  if (!isEmailAddress(plainText(text))) throw new BadValue(`${quoted(text)} is not an email address.`);
  return normaliseEmail(text);
}

function nameCell(text: string): string {
  if (isName(plainText(text))) return tidyName(text);
  throw new BadValue(`${quoted(text)} is not a name: up to ${MAX_NAME_LENGTH} letters, spaces and , . ' -`);
}

/** `1/31/55` is 1955 here: no adult was born in 2020 or later. */
function birthDateCell(text: string, days: DayReader): ClubDay {
  const day = dayCell(text, days);
  return /\d{4}/.test(text) || day < "2020" ? day : `19${day.slice(2)}`;
}

export const personColumns = {
  email: { names: ["email", "email address", "mail", "login"], read: emailCell },
  firstName: { names: ["first name", "given name", "first", "forename"], read: nameCell },
  lastName: { names: ["last name", "surname", "family name", "last"], read: nameCell },
  birthDate: { names: ["birth date", "date of birth", "dob", "birthday", "born"], read: birthDateCell },
} as const;

export type LastDay = ClubDay | "life";

export const LIFETIME = /^(for )?life(time)?$|^permanent|^indefinite|^never$|^9999\b|\b9999$/i;

export function lastDayCell(text: string, days: DayReader): LastDay {
  return LIFETIME.test(text) ? "life" : dayCell(text, days);
}

/** An exclusion includes its last day. */
export function endOf(lastDay: LastDay, timeZone: string): Date {
  return lastDay === "life" ? FOR_LIFE : clubInstant(addDays(lastDay, 1), "00:00", timeZone);
}
