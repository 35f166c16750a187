import type { Localised } from "#shared/i18n/language.ts";

export const both = (en: string, es: string): Localised => ({ en, es });
export const art = (name: string): string => `/demo/art/activities/${name}.svg`;

/** Options by id, each in English and Spanish. */
export function options(byId: Record<string, [en: string, es: string]>): { id: string; text: Localised }[] {
  return Object.entries(byId).map(([id, words]) => ({ id, text: both(...words) }));
}
