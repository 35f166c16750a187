export const LANGUAGES = ["en", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Content that staff write. English stands in where there is no Spanish. */
export interface Localised {
  en: string;
  es?: string | undefined;
}

/** Our language for a tag such as `es-MX`. */
export function languageOf(tag: string | null | undefined): Language {
  return /^es\b/i.test(tag ?? "") ? "es" : "en";
}

export function inLanguage(content: Localised, language: Language): string {
  return content[language] || content.en;
}
