import { html } from "hono/html";
import { LANGUAGES } from "#shared/i18n/language.ts";
import { GAME_TYPE_IDS } from "#shared/rules/game-types.ts";
import { mediaPagesOn } from "#shared/rules/media-pages.ts";
import { addressInLanguage, isListed, routes } from "#site/routes.ts";
import type { Visit } from "#site/visit.ts";

type Value = string | number;
const PAGE_SIZE = 100;

async function everyId(
  list: (input: { query: { page: number; size: number } }) => Promise<{ items: { id: Value }[]; total: number }>,
): Promise<Value[]> {
  const ids: Value[] = [];
  for (let page = 0; ; page++) {
    const { items, total } = await list({ query: { page, size: PAGE_SIZE } });
    ids.push(...items.map(({ id }) => id));
    if ((page + 1) * PAGE_SIZE >= total) return ids;
  }
}

function gameIds({ call }: Visit, type: string): Promise<Value[]> {
  return everyId(({ query }) => call("GET /games", { query: { ...query, type, status: "" } }));
}

/** The values of each listed route's parameter. A route with a parameter and no line here stays out of the sitemap. */
const PARAMETER_VALUES: Record<string, (visit: Visit) => Value[] | Promise<Value[]>> = {
  "/information-list/{id}": ({ call }) => everyId((input) => call("GET /information-tiles", input)),
  "/games/types/{gameTypeId}": async ({ call }) =>
    (await call("GET /game-filters", { query: {} })).types.map((type) => GAME_TYPE_IDS[type]),
  "/games/{gameId}": (visit) => gameIds(visit, "instant,fastPlay"),
  "/games-draw/{gameId}": (visit) => gameIds(visit, "draw"),
  "/games-quick-draw/{gameId}": (visit) => gameIds(visit, "quickDraw"),
  "/rewards/{rewardId}": ({ call }) => everyId((input) => call("GET /rewards", input)),
  "/lucky-lounge/reward/{rewardId}": ({ call }) => everyId((input) => call("GET /sweepstakes", input)),
  "/promotion/{drawId}": ({ call }) =>
    everyId(async ({ query }) => {
      const { items, total } = await call("GET /promotions", { query: { ...query, show: "all" } });
      return { items: items.map(({ drawingId }) => ({ id: drawingId })), total };
    }),
  "/lucky-lounge/game/{gameId}": ({ call, club }) =>
    club.flags.includes("SECURE_LL_DETAILS_PAGE") ? [] : everyId((input) => call("GET /arcade/games", input)),
  "/media/{pageName}": ({ club }) => mediaPagesOn(club.flags),
};

async function addressesOf(path: string, visit: Visit): Promise<string[]> {
  if (!path.includes("{")) return [path];
  const values = (await PARAMETER_VALUES[path]?.(visit)) ?? [];
  return values.map((value) => path.replace(/\{\w+\}/, String(value)));
}

/** Every page that a guest can read, in each language. */
export async function sitemap(origin: string, visit: Visit): Promise<string> {
  const listed = Object.entries(routes).filter(
    ([, route]) => isListed(route) && (!route.flag || visit.club.flags.includes(route.flag)),
  );
  const paths = (await Promise.all(listed.map(([path]) => addressesOf(path, visit)))).flat();
  const addresses = paths.flatMap((path) => LANGUAGES.map((language) => addressInLanguage(origin + path, language)));
  const entries = addresses.map((address) => html`<url><loc>${address}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}

/** Unlisted pages are not shut out here: a crawler must fetch one to read that it is not to be indexed. */
export function robots(origin: string): string {
  const closed = Object.keys(routes)
    .filter((path) => routes[path]?.access === "player")
    .map((path) => `${path.replace(/\{\w+\}/g, "*")}$`);
  const rules = ["/api/", ...closed].map((path) => `Disallow: ${path}\n`);
  return `User-agent: *\n${rules.join("")}\nSitemap: ${origin}/sitemap.xml\n`;
}
