import type { Flag } from "./flags.ts";

interface MediaPageRules {
  /** Players agree to it, so each text has a version and never changes once it is in force. */
  isVersioned?: true;
  flag?: Flag;
}

const PAGES = {
  about_us: {},
  faq: {},
  terms_conditions: { isVersioned: true },
  privacy: { isVersioned: true },
  faq_ll: { flag: "SWEEPSTAKES_V1" },
  terms_conditions_ll: { isVersioned: true, flag: "SWEEPSTAKES_V1" },
} satisfies Record<string, MediaPageRules>;

export type MediaPageName = keyof typeof PAGES;
export const MEDIA_PAGES: Record<MediaPageName, MediaPageRules> = PAGES;
export const MEDIA_PAGE_NAMES = Object.keys(PAGES) as [MediaPageName, ...MediaPageName[]];

export function mediaPagesOn(flags: readonly Flag[]): MediaPageName[] {
  return MEDIA_PAGE_NAMES.filter((name) => !MEDIA_PAGES[name].flag || flags.includes(MEDIA_PAGES[name].flag));
}
