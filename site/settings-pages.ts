import {
  CirclePause,
  Database,
  Gauge,
  type IconNode,
  KeyRound,
  Mail,
  MonitorSmartphone,
  Power,
  ShieldCheck,
  UserPlus,
  UserRound,
} from "lucide";
import type { settingsText } from "#shared/i18n/settings/index.ts";
import { LIMITS_PATH } from "#shared/rules/store-paths.ts";
import { canOpen } from "./menus.ts";
import { SECURITY_PATH } from "./paths.ts";
import type { Visit } from "./visit.ts";

export type SettingsPageName = keyof typeof settingsText.en.pages;

export interface SettingsPage {
  name: SettingsPageName;
  path: string;
  shape: IconNode;
  pages?: SettingsPage[];
}

export const SECURITY_PAGES: SettingsPage[] = [
  { name: "changeEmail", path: `${SECURITY_PATH}/change-email`, shape: Mail },
  { name: "changePassword", path: `${SECURITY_PATH}/change-password`, shape: KeyRound },
  { name: "signIns", path: `${SECURITY_PATH}/devices`, shape: MonitorSmartphone },
  { name: "deactivate", path: `${SECURITY_PATH}/deactivate-account`, shape: Power },
];

const SETTINGS_PAGES: SettingsPage[] = [
  { name: "profile", path: "/settings/profile", shape: UserRound },
  { name: "preferences", path: "/settings/preferences", shape: Mail },
  { name: "security", path: SECURITY_PATH, shape: ShieldCheck, pages: SECURITY_PAGES },
  { name: "invite", path: "/settings/invite-friends", shape: UserPlus },
  { name: "purchaseLimits", path: LIMITS_PATH, shape: Gauge },
  { name: "timeAway", path: "/settings/take-a-break", shape: CirclePause },
  { name: "data", path: "/settings/your-data", shape: Database },
];

/** The side menu. */
export function settingsPages(visit: Visit): SettingsPage[] {
  return SETTINGS_PAGES.filter(({ path }) => canOpen(path, visit));
}
