import type { Language } from "../language.ts";

/** Said by the loader when a widget's own code, and its text with it, cannot be had. */
export const failedText: Record<Language, string> = {
  en: "We can't reach the club right now.",
  es: "No podemos conectar con el club.",
};
