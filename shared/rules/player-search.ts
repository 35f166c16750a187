import type { ClubDay } from "./club-time.ts";
import { normaliseEmail } from "./email-address.ts";
import { comparableName } from "./person.ts";
import { phoneDigits } from "./phone.ts";

export const MAX_MATCHES = 50;

/** Every way in which what was typed can be read. Email and name are beginnings. */
export interface PlayerSearch {
  id?: number;
  phone?: string;
  email?: string;
  name?: string;
  birthDate?: ClubDay;
}

const BIRTH_DATE = /(?:^|\s)(?:(\d{4})-(\d\d?)-(\d\d?)|(\d\d?)\/(\d\d?)\/(\d{4}))$/;

function birthDateIn(typed: string): ClubDay | undefined {
  const [, isoYear, isoMonth, isoDay, month = isoMonth, day = isoDay, year = isoYear] = BIRTH_DATE.exec(typed) ?? [];
  const date = `${year}-${month?.padStart(2, "0")}-${day?.padStart(2, "0")}`;
  return date >= "1900" && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

export function readPlayerSearch(raw: string): PlayerSearch {
  const typed = raw.normalize("NFKC").trim();
  // As a mail program copies it: Dana Sample <dana@example.com>.
  if (typed.includes("@")) return { email: normaliseEmail(/<([^<>]*)>$/.exec(typed)?.[1] ?? typed) };
  const phone = phoneDigits(typed);
  if (phone) return { phone };
  if (/^#?\d{1,15}$/.test(typed)) return { id: Number(typed.replace("#", "")), email: typed };
  if (!comparableName(typed)) return {};
  const birthDate = birthDateIn(typed);
  if (birthDate) return { name: typed.replace(BIRTH_DATE, ""), birthDate };
  return { name: typed, ...(!/\s/.test(typed) && { email: normaliseEmail(typed) }) };
}
