import type { ClubDay } from "./club-time.ts";

export const MAX_NAME_LENGTH = 30;
export const MAXIMUM_AGE = 120;
export const GENDERS = ["FEMALE", "MALE", "NEUTRAL"] as const;
export type Gender = (typeof GENDERS)[number];

export function tidyName(typed: string): string {
  return typed.normalize().trim().replace(/\s+/g, " ");
}

/** Any script's letters, with the joiners that Persian and Indic names need, and the punctuation of names. */
export function isName(typed: string): boolean {
  const name = tidyName(typed);
  return (
    [...name].length <= MAX_NAME_LENGTH &&
    /\p{L}/u.test(name) &&
    /^(?:[\p{L}\p{M} ,.'‘’‐-]|\u200c|\u200d)+$/u.test(name)
  );
}

/** Equal for "José O’Neil" and "jose oneil". */
export function comparableName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}]|[ʻʼ]/gu, "");
}

/** Someone born on 29 February gains a year on 1 March, when there is no 29th. */
export function ageOn(birthDate: ClubDay, today: ClubDay): number {
  return Number.parseInt(today, 10) - Number.parseInt(birthDate, 10) - (today.slice(5) < birthDate.slice(5) ? 1 : 0);
}

export function birthDateFault(birthDate: string, today: ClubDay, minimumAge: number): "invalid" | "tooYoung" | null {
  const isDay = /^\d{4}-\d\d-\d\d$/.test(birthDate) && new Date(birthDate).toJSON()?.startsWith(birthDate);
  const age = ageOn(birthDate, today);
  if (!isDay || age < 0 || age > MAXIMUM_AGE) return "invalid";
  return age < minimumAge ? "tooYoung" : null;
}
