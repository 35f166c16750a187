import type { Language } from "#shared/i18n/language.ts";

/** The element's own language, or else that of the page around it, across shadow roots too. */
export const languageAt = (element: Element): Language => (element.matches(":lang(es)") ? "es" : "en");
