import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { browserForSuite, DESKTOP, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

async function open(path, options) {
  const page = await visit(options);
  await page.goto(demo.origin + path);
  return page;
}
const cardsOf = (page) => page.getByRole("main").getByRole("heading", { level: 3 });

test("with no script, a player on a phone pages, filters, searches and opens a game", async () => {
  const page = await open("/games", { javaScriptEnabled: false });
  await textOf(page.getByRole("region", { name: "Featured game" })).toContain("Big Sky Jackpot");
  const first = await cardsOf(page).allInnerTexts();
  await page.getByRole("link", { name: "Next page" }).click();
  await page.waitForURL("**/games?page=1");
  const all = new Set([...first, ...(await cardsOf(page).allInnerTexts())]);
  expect([first.length, all.size, all.has("Big Sky Jackpot")]).toEqual([12, 23, false]);

  await page.getByRole("button", { name: "Filters" }).click();
  for (const name of ["Scratchers", "New", "Animals"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await page.getByRole("button", { name: "Show games" }).click();
  await textOf(cardsOf(page)).toBe("Roadrunner Riches Coyote Moon Lucky Lizard");
  await page.getByRole("searchbox").fill("<b>owl");
  await page.keyboard.press("Enter");
  await page.getByText("No games match").waitFor();
  await page.getByRole("link", { name: "Remove filter: “<b>owl”" }).click();
  await page.getByRole("link", { name: "Coyote Moon" }).click();
  await textOf(page.getByRole("row").nth(1)).toMatch(/^\$100,000 1 in 480,000 5 \d$/);
  expect(await page.getByRole("link", { name: "Enter Now" }).getAttribute("href")).toBe("/ticket-entry");
});

test("the filter sheet and the dialog of related games are accessible", async () => {
  const page = await open("/games?q=zzz&tag=Animals&lang=es");
  await page.getByRole("button", { name: "Filtros" }).click();
  await expectAccessible(page);
  await page.goto(`${demo.origin}/games/502?lang=en`);
  await page.getByRole("button", { name: "See all related games" }).click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("link", { name: "Sunset Six" }).click();
  await page.waitForURL("**/games-draw/201");
});

test("results come in every page size, are searched by date, and download as searched", async () => {
  const page = await open("/games-draw/203", { viewport: DESKTOP });
  const results = page.getByRole("region", { name: "Past results" });
  const search = results.getByRole("button", { name: "Search" });
  for (const size of [25, 50, 75, 100, 10]) {
    await page.getByLabel("Per page").selectOption(String(size));
    await search.click();
    await expect.poll(() => results.getByRole("listitem").count()).toBe(size);
  }
  expect(await results.getByRole("link", { name: /^Page / }).allInnerTexts()).toEqual(["1", "2", "3", "4"]);

  const { date } = (await demo.api("GET /games/203/results")).body.items[9];
  const { items } = (await demo.api(`GET /games/203/results?from=${date}&to=${date}`)).body;
  for (const end of ["From", "To"]) await results.getByLabel(end, { exact: true }).fill(date);
  await search.click();
  await textOf(results.locator(".balls")).toBe(items.flatMap(({ numbers }) => numbers).join(" "));
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download CSV" }).click();
  expect((await readFile(await (await download).path(), "utf8")).trim().split("\r\n").slice(1)).toEqual(
    items.map(
      ({ drawNumber, numbers }, place) => `${date},${place ? 12 : 19}:30:00,${drawNumber},${numbers.join(" ")},,,`,
    ),
  );
});

test.each(["/games/999", "/games-draw/", "/games-quick-draw/abc"])(
  "%s leads to the catalogue with a warning",
  async (path) => {
    const page = await open(path);
    expect(page.url()).toBe(`${demo.origin}/games`);
    expect(await page.locator("#message-bar").textContent()).toContain("This game is not available.");
  },
);

test.each([
  ["/games/201?size=25", 302, "/games-draw/201?size=25"],
  ["/games-draw/700", 302, "/games-quick-draw/700"],
  ["/games/types/3", 404, "Page not found"],
  ["/games?page=99999999999&type=x&price=-1&sort=x&q=%00", 200, "13–23 of 23"],
  ["/games-draw/201?from=2020-02-30&to=x&size=7&page=-1", 200, "1–10 of"],
  ["/games-draw/201?from=1999-01-01&to=1990-01-01", 200, "No draws on those dates"],
])("%s answers %s", async (path, status, shown) => {
  const answer = await demo.send("GET", path);
  expect(answer.status).toBe(status);
  expect(answer.headers.get("location") ?? answer.body).toContain(shown);
});

test("an external link opens a new tab, except for quick draw, and a bare game has its empty states", async () => {
  await demo.importText(
    "games",
    "game,name,type,external link\n1,Away A,instant,https://x.example/a\n2,Away B,keno,https://x.example/b",
  );
  const page = await open("/games?q=away");
  const links = await cardsOf(page)
    .getByRole("link")
    .evaluateAll((all) => all.map((link) => [link.getAttribute("href"), link.target]));
  expect(links).toEqual([
    ["/games-quick-draw/2", ""],
    ["https://x.example/a", "_blank"],
  ]);
  await page.getByRole("link", { name: "Away B" }).click();
  await textOf(page.getByRole("main")).toMatch(/No results yet.*not been published yet.*no second-chance drawing/);
  await expectAccessible(page);
});
