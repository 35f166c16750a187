import type { Localised } from "#shared/i18n/language.ts";
import { commonWords, findWords, type Words } from "#shared/i18n/staff/words.ts";
import { say } from "./context.ts";

export function labelOf(words: Words | undefined, path: string): string {
  return say(findWords<string | Localised>([words?.fields, commonWords.fields], path) ?? path);
}

export function hintOf(words: Words | undefined, path: string): string {
  return say(findWords([words?.hints], path) ?? "");
}

/** What a choice is called, for the field at this path. */
export function nameOfValue(words: Words | undefined, path: string, value: string | number): string {
  return say(findWords<string | Localised>([words?.values, commonWords.values], `${path}.${value}`) ?? String(value));
}
