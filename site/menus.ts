import type { ShellText } from "#shared/i18n/shell.ts";
import type { Flag } from "#shared/rules/flags.ts";
import { findRoute } from "./routes.ts";
import type { Visit } from "./visit.ts";

export interface MenuItem {
  label: keyof ShellText["links"];
  path: string;
  /** Beyond what the route itself requires. */
  flag?: Flag;
  unlessFlag?: Flag;
  opensNewTab?: true;
  items?: MenuItem[];
}

const MENUS = {
  main: [
    { label: "earn", path: "/earn" },
    { label: "rewards", path: "/rewards" },
    { label: "promotions", path: "/promotion" },
    {
      label: "games",
      path: "/games",
      items: [
        { label: "allGames", path: "/games" },
        { label: "scratchers", path: "/games/types/1" },
        { label: "fastPlay", path: "/games/types/5" },
        { label: "drawGames", path: "/games/types/2" },
        { label: "quickDraw", path: "/games/types/7", flag: "QUICKDRAW_V1" },
      ],
    },
    { label: "play", path: "/lucky-lounge" },
    { label: "history", path: "/history", unlessFlag: "SWEEPSTAKES_V1" },
  ],
  profile: [
    { label: "profile", path: "/settings/profile" },
    { label: "preferences", path: "/settings/preferences" },
    { label: "invite", path: "/invite-friends" },
    { label: "clubHistory", path: "/history" },
    { label: "loungeHistory", path: "/lucky-lounge/history" },
    { label: "security", path: "/settings/account-security" },
  ],
  side: [
    { label: "home", path: "/" },
    { label: "enterTicket", path: "/ticket-entry" },
    { label: "feedback", path: "/feedback" },
    { label: "faq", path: "/media/faq" },
  ],
  loungeFooter: [
    { label: "faq", path: "/media/faq_ll", opensNewTab: true },
    { label: "terms", path: "/media/terms_conditions_ll", opensNewTab: true },
    { label: "privacy", path: "/media/privacy" },
    { label: "feedback", path: "/feedback" },
  ],
  footer: [
    { label: "about", path: "/media/about_us" },
    { label: "faq", path: "/media/faq" },
    { label: "terms", path: "/media/terms_conditions" },
    { label: "privacy", path: "/media/privacy" },
    { label: "feedback", path: "/feedback" },
    { label: "partners", path: "/partners" },
  ],
  guest: [
    { label: "register", path: "/register" },
    { label: "signIn", path: "/login" },
  ],
  signInHelp: [
    { label: "forgotPassword", path: "/forgot-password" },
    { label: "resendActivation", path: "/activate-email" },
    { label: "register", path: "/register" },
  ],
} satisfies Record<string, MenuItem[]>;

/** Whether the visitor can open the page as they are, without signing in or out. */
export function canOpen(path: string, { session, club }: Visit): boolean {
  const route = findRoute(path);
  if (!route || (route.flag && !(session ?? club).flags.includes(route.flag))) return false;
  return route.access === "anyone" || (route.access === "player") === (session !== null);
}

/** Whether to show content that links here. A page behind the sign-in is worth it, and one that is switched off is not. */
export function isWorthOffering(link: string, { session, club }: Visit): boolean {
  const route = findRoute(link.replace(/[?#].*/, ""));
  if (route?.flag && !(session ?? club).flags.includes(route.flag)) return false;
  return !(route?.access === "guest" && session);
}

function offered(items: MenuItem[], visit: Visit): MenuItem[] {
  const { flags } = visit.session ?? visit.club;
  return items
    .filter(({ flag, unlessFlag }) => (!flag || flags.includes(flag)) && !(unlessFlag && flags.includes(unlessFlag)))
    .filter(({ path }) => canOpen(path, visit))
    .map((item) => (item.items ? { ...item, items: offered(item.items, visit) } : item));
}

export function menu(name: keyof typeof MENUS, visit: Visit): MenuItem[] {
  return offered(MENUS[name], visit);
}
