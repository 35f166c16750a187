import { allCountries } from "country-region-data";
import type { Language } from "#shared/i18n/language.ts";

export interface Place {
  code: string;
  name: string;
}

const statesByCountry = new Map<string, Place[]>(
  allCountries.map(([, code, regions]) => [code, regions.map(([name, short]) => ({ code: short || name, name }))]),
);
const countriesByLanguage = new Map<Language, Place[]>();

export function countries(language: Language): Place[] {
  let list = countriesByLanguage.get(language);
  if (!list) {
    const names = new Intl.DisplayNames(language, { type: "region" });
    list = allCountries.map(([name, code]) => ({ code, name: names.of(code) ?? name }));
    list.sort((first, second) => first.name.localeCompare(second.name, language));
    countriesByLanguage.set(language, list);
  }
  return list;
}

/** Undefined where there is no such country. */
export function statesOf(country: string): Place[] | undefined {
  return statesByCountry.get(country);
}
