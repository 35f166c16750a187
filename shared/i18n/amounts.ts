import type { Currency } from "../rules/holdings.ts";
import type { Language } from "./language.ts";
import { counted } from "./plural.ts";

const UNITS = { en: { points: "point", tokens: "token" }, es: { points: "punto", tokens: "ficha" } };

/** Such as "1,500 points". */
export function amountIn(language: Language, amount: number, currency: Currency): string {
  return counted(amount.toLocaleString(`${language}-US`), UNITS[language][currency]);
}
