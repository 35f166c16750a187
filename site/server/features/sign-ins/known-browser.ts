import type { Club } from "#server/platform/club.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import { isSameSecret, newToken } from "#server/platform/secrets.ts";

const COOKIE = "browser";
const LIFE_SECONDS = 365 * 86_400;
/** A household may share one browser. */
const MAX_ACCOUNTS = 5;

function marksOf(exchange: Exchange): string[] {
  return exchange.cookie(COOKIE)?.split("~", MAX_ACCOUNTS) ?? [];
}

function markFor(club: Club, browserId: string, email: string): string {
  return `${browserId}.${club.keyedHash("known browser", `${browserId} ${email}`)}`;
}

/** The id that this browser was given when it signed in with this address, if it ever did. */
export function knownBrowserId(club: Club, exchange: Exchange, email: string): string | null {
  for (const mark of marksOf(exchange)) {
    const [browserId = ""] = mark.split(".");
    if (isSameSecret(mark, markFor(club, browserId, email))) return browserId;
  }
  return null;
}

export function markBrowser(club: Club, exchange: Exchange, email: string): void {
  const mark = markFor(club, knownBrowserId(club, exchange, email) ?? newToken(""), email);
  const marks = [mark, ...marksOf(exchange).filter((each) => each !== mark)];
  exchange.setCookie(COOKIE, marks.slice(0, MAX_ACCOUNTS).join("~"), LIFE_SECONDS);
}
