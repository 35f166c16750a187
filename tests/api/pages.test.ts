import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { addContent } from "#server/features/content/index.ts";
import { saveGames } from "#server/features/games/index.ts";
import { guestCache } from "#server/pages/guest-cache.ts";
import { cookiesFrom } from "../support/client.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const get = (path, headers) => demo.send("GET", path, { headers });
const page = async (path, headers) => (await get(path, headers)).body;

async function picture(path) {
  const { format, width, height } = await sharp(await (await fetch(new URL(path, demo.origin))).bytes()).metadata();
  return `${format} ${width}x${height}`;
}

test("no guest gets a player's page, and no player a guest's", async () => {
  const signedIn = { cookie: `club-sign-in=${(await demo.player()).token}` };
  const visitors = Array.from({ length: 20 }, (_, place) => (place % 2 ? {} : signedIn));
  const answers = await Promise.all(visitors.map((headers) => get("/", headers)));
  expect(answers.map(({ body }) => body.includes("Sandbox Player"))).toEqual(visitors.map((each) => each === signedIn));
  expect(new Set(answers.map(({ headers }) => headers.get("cache-control")))).toEqual(new Set(["no-store"]));
});

test("a one-time notice, and a language cookie, reach only their own visitor", async () => {
  const cookie = cookiesFrom(await get("/redirect-back?notice=signedOut"));
  expect(await page("/media/faq", { cookie })).toContain("You have signed out.");
  expect(await page("/media/faq")).not.toContain("You have signed out.");
  expect(await page("/media/faq", { cookie })).toContain("You have signed out.");

  expect(cookiesFrom(await get("/media/faq?lang=es"))).toBe("club-language=es");
  const next = await get("/media/faq", { "accept-language": "es-MX" });
  expect([cookiesFrom(next), next.body.includes('<html lang="es"')]).toEqual(["", true]);
  expect(await page("/media/faq")).toContain('<html lang="en"');
});

test("a change of content, games or settings shows on the next guest's page", async () => {
  await page("/");
  await addContent(demo.club, { kind: "slide", state: "published", details: { title: { en: "Fresh <b>slide" } } });
  expect(await page("/")).toContain("Fresh &lt;b&gt;slide");
  const game = { id: 9911, type: "instant", name: { en: "Newest Game" }, priceCents: 100, startsOn: demo.club.today() };
  await saveGames(demo.club, [game]);
  expect(await page("/")).toContain("Newest Game");
  await demo.withSettings({ helpline: "1-800-SAMPLE" });
  expect(await page("/")).toContain("1-800-SAMPLE");
});

test("guests share one rendering, and the cache gives up old pages rather than grow", async () => {
  const club = { settings: {} };
  const serve = guestCache(club, 100_000);
  const exchange = { header: () => undefined };
  const render = vi.fn(async () => ({ status: 200, headers: {}, text: "x".repeat(30_000) }));
  await Promise.all([serve(exchange, "a", render), serve(exchange, "a", render)]);
  await serve(exchange, "a", render);
  expect(render).toHaveBeenCalledTimes(1);
  for (const key of ["b", "c", "d", "a"]) await serve(exchange, key, render);
  expect(render).toHaveBeenCalledTimes(5);
});

test("a page that was being rendered during a change is not kept", async () => {
  const club = { settings: {} };
  const serve = guestCache(club);
  const textFrom = async (text) =>
    (await serve({ header: () => undefined }, "a", async () => ({ status: 200, headers: {}, text }))).text();
  const before = textFrom("old");
  club.settings = {};
  expect([await textFrom("new"), await before, await textFrom("newer")]).toEqual(["new", "old", "new"]);
});

test("every address in the sitemap opens, and names itself as canonical", async () => {
  const addresses = [...(await page("/sitemap.xml")).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  expect(addresses).toEqual(expect.arrayContaining([`${demo.origin}/`, `${demo.origin}/media/privacy?lang=es`]));
  expect(addresses.filter((address) => /login|connect|ticket-entry|\{/.test(address))).toEqual([]);
  for (const address of addresses) {
    expect(await page(address.replace(demo.origin, ""))).toContain(`<link rel="canonical" href="${address}"`);
  }
});

test("crawlers are kept from what is not public", async () => {
  expect(await page("/robots.txt")).toContain("Disallow: /ticket-entry$\n");
  expect(await page("/robots.txt")).toContain(`Sitemap: ${demo.origin}/sitemap.xml`);
  for (const path of ["/login", "/nowhere", "/information-list/999"]) expect(await page(path)).toContain("noindex");
});

test.each(["/media", "/media/unknown"])("%s leads to the page about the club", async (path) => {
  expect((await get(path)).headers.get("location")).toBe("/media/about_us");
});

test("social cards and the manifest's icons are PNGs of the size that they state", async () => {
  const [tile] = (await demo.api("GET /information-tiles")).body.items;
  const cardOf = async (path) => /property="og:image" content="(.*?)"/.exec(await page(path))[1];
  const cards = [await cardOf("/"), await cardOf(`/information-list/${tile.id}`)];
  expect(cards[1]).toContain(encodeURIComponent(tile.imageUrl));
  for (const card of [...cards, `${cards[0]}?image=/no/such.svg`]) expect(await picture(card)).toBe("png 1200x630");

  const manifest = await page("/manifest.webmanifest?lang=es");
  expect(manifest.name).toBe("Saguaro Lottery Club de Jugadores");
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of manifest.icons) expect(await picture(src)).toBe(`png ${sizes}`);
});
