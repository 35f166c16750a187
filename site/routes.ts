import type { Language } from "#shared/i18n/language.ts";
import type { Flag } from "#shared/rules/flags.ts";
import { withNext } from "./paths.ts";

export interface Route {
  /** A guest who opens a `player` page signs in first. A player who opens a `guest` page is sent on. `staff` needs a staff sign-in. */
  access: "anyone" | "guest" | "player" | "staff";
  /** While this flag is off, the page is not found. */
  flag?: Flag;
  /** Rendered for every request. Otherwise guests share one copy, for a few seconds, of an address with no query. */
  neverCached?: true;
  /** Goes on while an outage replaces the other pages. */
  duringOutage?: true;
  /** Kept out of the sitemap and of search engines, as every `guest` and `player` page is. */
  unlisted?: true;
}

const forScreens: Route = {
  access: "anyone",
  flag: "QUICKDRAW_V1",
  neverCached: true,
  duringOutage: true,
  unlisted: true,
};

const forStaff: Route = { access: "staff", neverCached: true, duringOutage: true };
const beforeStaffSignIn: Route = { ...forStaff, access: "anyone", unlisted: true };

/** Every page of the site. `{name}` matches one segment. A path that is not here is not found, and no menu offers it. */
export const routes: Record<string, Route> = {
  "/": { access: "anyone" },
  "/staff/sign-in": beforeStaffSignIn,
  "/staff/accept": beforeStaffSignIn,
  "/staff": forStaff,
  "/staff/{page}": forStaff,
  "/staff/{page}/{id}": forStaff,
  "/feedback": { access: "anyone" },
  "/information-list": { access: "anyone", flag: "INFORMATION_ONLY_V1" },
  "/information-list/{id}": { access: "anyone", flag: "INFORMATION_ONLY_V1" },
  "/media/{pageName}": { access: "anyone" },
  "/rewards": { access: "anyone" },
  "/rewards/{rewardId}": { access: "anyone" },
  "/lucky-lounge/reward/{rewardId}": { access: "anyone", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/reward/{rewardId}/free-entry": { access: "player", flag: "SWEEPSTAKES_V1" },
  "/till": { access: "anyone", unlisted: true, duringOutage: true },
  "/promotion": { access: "anyone" },
  "/promotion/{drawId}": { access: "anyone" },
  "/drawings/{id}": { access: "anyone" },
  "/winners": { access: "anyone" },
  "/prizes/{id}": { access: "player" },
  "/login": { access: "guest" },
  "/register": { access: "guest" },
  "/forgot-password": { access: "guest" },
  "/forgot-password-sent": { access: "guest" },
  "/reset/finish": { access: "guest" },
  "/register/{inviteCode}": { access: "anyone", neverCached: true, unlisted: true },
  "/activate": { access: "anyone", unlisted: true },
  "/activate-email": { access: "anyone", unlisted: true },
  "/activate-email-sent": { access: "anyone", unlisted: true },
  "/unsuspend": { access: "anyone", unlisted: true },
  "/unsubscribe": { access: "anyone", unlisted: true, duringOutage: true },
  "/unsubscribe/{token}": { access: "anyone", neverCached: true, unlisted: true, duringOutage: true },
  "/confirm-email": { access: "player" },
  "/invite-friends": { access: "player" },
  "/settings": { access: "player" },
  "/settings/profile": { access: "player" },
  "/settings/profile-completion": { access: "player" },
  "/settings/preferences": { access: "player" },
  "/settings/email-sign-up": { access: "player" },
  "/settings/invite-friends": { access: "player" },
  "/settings/take-a-break": { access: "player" },
  "/settings/your-data": { access: "player" },
  "/settings/account-security": { access: "player" },
  "/settings/account-security/change-email": { access: "player" },
  "/settings/account-security/change-password": { access: "player" },
  "/settings/account-security/deactivate-account": { access: "player" },
  "/settings/account-security/devices": { access: "player" },
  "/settings/purchase-limits": { access: "player", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/store": { access: "player", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/store-billing": { access: "player", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/store-payment-success": { access: "player", flag: "SWEEPSTAKES_V1" },
  // It has no flag: a flag may be on for one player alone, and this page is opened without their cookie.
  "/lucky-lounge/store/pay": { access: "anyone", unlisted: true, duringOutage: true },
  "/partners": { access: "anyone" },
  "/partners/reference": { access: "anyone" },
  "/partners/api": { access: "anyone" },
  "/partners/api/{group}": { access: "anyone", unlisted: true },
  "/connect": { access: "anyone", unlisted: true },
  "/tv": forScreens,
  "/tv/{gameId}": forScreens,
  "/games-quick-draw-widget/{gameId}": forScreens,
  "/verify": { access: "player" },
  "/ticket-entry": { access: "player" },
  "/history": { access: "player" },
  "/earn": { access: "anyone" },
  "/earn/{activityId}": { access: "anyone", unlisted: true },
  "/code-redemption": { access: "anyone" },
  "/code-redemption/{activityId}": { access: "anyone" },
  "/promo-code/{activityId}": { access: "anyone" },
  "/poll/{activityId}": { access: "anyone" },
  "/quiz/{activityId}": { access: "anyone" },
  "/survey/{activityId}": { access: "anyone" },
  "/survey/v2/{activityId}": { access: "anyone" },
  "/view-url/{activityId}": { access: "anyone" },
  "/upload-content/{activityId}": { access: "anyone" },
  "/email-signUp/{activityId}": { access: "player" },
  "/profile-completion/{activityId}": { access: "player" },
  "/interactive-game/{activityId}": { access: "anyone" },
  "/collect-them-all/{activityId}": { access: "anyone" },
  "/lucky-lounge": { access: "anyone", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/explore": { access: "anyone", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/game/{gameId}": { access: "anyone", flag: "SWEEPSTAKES_V1" },
  "/lucky-lounge/history": { access: "player", flag: "SWEEPSTAKES_V1" },
  "/games": { access: "anyone" },
  "/games/types/{gameTypeId}": { access: "anyone" },
  "/games/{gameId}": { access: "anyone" },
  "/games-draw/{gameId}": { access: "anyone" },
  "/games-quick-draw/{gameId}": { access: "anyone", flag: "QUICKDRAW_V1", neverCached: true },
};

const patterns = Object.entries(routes).map(([path, route]) => ({
  pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}/?$`),
  route,
}));

export function findRoute(pathname: string): Route | undefined {
  return patterns.find(({ pattern }) => pattern.test(pathname))?.route;
}

export function signInPath(next: string): string {
  return withNext("/login", next);
}

export function isListed(route: Route | undefined): boolean {
  return route?.access === "anyone" && !route.unlisted;
}

/** Where a search engine finds a page in one language. A crawler states no preference, and so gets English. */
export function addressInLanguage(address: string, language: Language): string {
  const url = new URL(address);
  if (language !== "en") url.searchParams.set("lang", language);
  return url.href;
}

/** The catalogue, with a warning in the message bar. */
export const GAME_UNAVAILABLE = "/redirect-back?next=/games&notice=gameUnavailable";
