// The console is never rendered on the server, so what its page knows can be plain constants.
import type { CallName } from "#shared/contracts/index.ts";
import type { StaffSession } from "#shared/contracts/staff.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { inLanguage, type Localised, languageOf } from "#shared/i18n/language.ts";
import { kitText } from "#shared/i18n/staff/kit.ts";

export interface ConsoleState {
  timeZone: string;
  /** Null on the pages that lead to a sign-in. */
  session: StaffSession | null;
}

const state: ConsoleState = JSON.parse(document.getElementById("console-state")?.textContent ?? "");

export const { timeZone } = state;
export const session = state.session as StaffSession;
export const language = languageOf(document.documentElement.lang);
export const formats = formatsFor(language, timeZone);
export const text = kitText[language];

export const can = (name: CallName): boolean => session.calls.includes(name);

export const say = (words: string | Localised): string =>
  typeof words === "string" ? words : inLanguage(words, language);

const WITH_YEAR = new Intl.DateTimeFormat(`${language}-US`, { timeZone, dateStyle: "medium", timeStyle: "short" });

/** Short enough for a table, on the club's clock. */
export const dayAndTime = (instant: string): string => WITH_YEAR.format(new Date(instant));

const SHORT_DAY = new Intl.DateTimeFormat(`${language}-US`, { timeZone: "UTC", dateStyle: "medium" });

export const shortDay = (day: string): string => SHORT_DAY.format(new Date(day));
