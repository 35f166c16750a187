import type { Reveal } from "#shared/contracts/reveals.ts";
import type { Language } from "#shared/i18n/language.ts";
import { playRecordText } from "#shared/i18n/play-record.ts";

/** When a play was made, on the club's clock, and what it did to the balance. */
export function recordOf(reveal: Reveal, language: Language, timeZone: string | undefined): string {
  const locale = `${language}-US`;
  const time = new Date(reveal.createdAt).toLocaleString(locale, { timeZone, dateStyle: "medium", timeStyle: "long" });
  const figures = (["wager", "prize", "balanceAfter"] as const).flatMap((name) =>
    reveal[name] === null ? [] : `${playRecordText[language][name]} ${reveal[name].toLocaleString(locale)}`,
  );
  return `${time}\n${figures.join(" · ")}`;
}
