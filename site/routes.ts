import type { Flag } from "#shared/rules/flags.ts";

export interface Route {
  /** A guest who opens a `player` page signs in first. A player who opens a `guest` page is sent on. */
  access: "anyone" | "guest" | "player";
  /** While this flag is off, the page is not found. */
  flag?: Flag;
  /** Rendered for every request. Otherwise guests share one copy, for a few seconds, of an address with no query. */
  neverCached?: true;
  /** Goes on while an outage replaces the other pages. */
  duringOutage?: true;
  /** Kept out of the sitemap and of search engines, as every `guest` and `player` page is. */
  unlisted?: true;
}

/** Every page of the site. `{name}` matches one segment. A path that is not here is not found, and no menu offers it. */
export const routes: Record<string, Route> = {
  "/": { access: "anyone" },
  "/login": { access: "guest" },
  "/connect": { access: "anyone", unlisted: true },
  "/ticket-entry": { access: "player" },
};

const patterns = Object.entries(routes).map(([path, route]) => ({
  pattern: new RegExp(`^${path.replace(/\{\w+\}/g, "[^/]+")}/?$`),
  route,
}));

export function findRoute(pathname: string): Route | undefined {
  return patterns.find(({ pattern }) => pattern.test(pathname))?.route;
}

export function signInPath(next: string): string {
  return next === "/" ? "/login" : `/login?next=${encodeURIComponent(next)}`;
}
