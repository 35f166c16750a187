import { partnerOrigin } from "./partner-origin.ts";

export const MAX_APPLICATION_ORIGINS = 20;
export const MAX_PARTNER_NAME_LENGTH = 80;
export const MAX_APPLICATION_NOTE_LENGTH = 1000;

/** People type a bare host, or paste the address of a page. Null for what is neither, or is not safe for tokens. */
export function originOfSite(typed: string): string | null {
  const url = URL.parse(typed.includes("://") ? typed : `https://${typed}`);
  const isSite = url && !url.username && /\.|^localhost$|^\[/.test(url.hostname);
  return isSite ? partnerOrigin(url.origin) : null;
}

/** Sites as a list is typed: one to a line, or with commas or spaces between. */
export function sitesIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}
