import type { ClubSettings } from "../contracts/settings.ts";

/** The console's settings forms, each with the settings that it holds. `mail` is edited as preference categories. */
export const SETTING_SECTIONS = {
  brand: ["name", "logoUrl", "heroUrl", "colours", "footer"],
  region: ["region", "timeZone", "minimumAge", "helpline", "identity", "location"],
  home: ["greeting", "forYou", "balances"],
  display: ["display"],
  "sign-in": ["signIn", "registration", "captcha"],
  welcome: ["invites", "registrationBonus"],
  tickets: ["tickets", "points"],
  rewards: ["rewards", "drawings"],
  lounge: ["lounge"],
  store: ["store"],
  desk: ["desk"],
  flags: ["flags"],
  outage: ["outage"],
} as const satisfies Record<string, (keyof ClubSettings)[]>;

export type SettingSection = keyof typeof SETTING_SECTIONS;
export const SECTION_NAMES = Object.keys(SETTING_SECTIONS) as SettingSection[];
