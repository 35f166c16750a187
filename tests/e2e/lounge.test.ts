import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  hostPage,
  pressInGame,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { LAS_VEGAS, locatedAt, PHOENIX } from "../support/location.ts";
import { revealPlay, shownTokens, tokensOf } from "../support/lounge.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const GAME = "/lucky-lounge/game/WWILLIE";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const playsOf = async (player) => (await demo.api("GET /me/reveals", player)).body.items;

async function openAs(player, path, options) {
  const page = await visit(options);
  await signInByCookie(page, demo, player);
  await page.clock.install();
  await page.goto(demo.origin + path);
  return page;
}

test("the tour shows once, and a bonus that was put off can still be claimed, in the club's day", async () => {
  const page = await openAs(await demo.player(), "/lucky-lounge", { timezoneId: "Asia/Tokyo" });
  const titles = [];
  for (const [place, next] of ["Next", "Next", "Next", "Next", "Play"].entries()) {
    await page.getByText(`${place + 1} of 5`).waitFor();
    titles.push(await page.getByRole("dialog").getByRole("heading").innerText());
    await button(page, next).click();
  }
  expect(titles.join()).toBe(
    "Welcome,Tokens Are Currency,Lucky Lounge Games,Sweepstakes Drawings,Lucky Lounge History",
  );
  expect(await page.locator("players-club-points-strip").count()).toBe(0);
  expect(await page.locator("footer [href='/media/faq_ll']").getAttribute("target")).toBe("_blank");

  await button(page, "Not now").click();
  await page.reload();
  await button(page, "Claim today's 50 tokens").click();
  await page.getByText("50 tokens added").waitFor();
  await shownTokens(page).toBe("50");
  await page.clock.fastForward(5000);
  await page.getByText("The next is ready at 12:00 AM MST").waitFor();
  await expectAccessible(page);
});

test("a guest plays for fun, and their play for a prize goes on once after signing in", async () => {
  const [page, player] = [await visit(), await demo.player({ tokens: 500 })];
  await page.goto(demo.origin + GAME);
  await page.getByRole("radio", { name: "40" }).check();
  await button(page, "Play for fun").click();
  await page.getByText("Playing for fun").waitFor();
  await pressInGame(page, "Reveal all");
  await pressInGame(page, "Done");

  await button(page, "Play for 40 tokens").click();
  await fillSignIn(page, player);
  await page.getByText("Wager 40 · Balance 460").waitFor();
  await page.reload();
  await button(page, "Resume").click();
  await revealPlay(page);
  await pressInGame(page, "Done");
  await button(page, "Resume").waitFor({ state: "detached" });
  await shownTokens(page).toBe(await tokensOf(demo, player));
  expect(await playsOf(player)).toMatchObject([{ wager: 40 }]);
});

test("a deferred play that the balance does not cover is not made", async () => {
  const [page, player] = [await visit(), await demo.player({ tokens: 25 })];
  await page.goto(demo.origin + GAME);
  await page.getByRole("radio", { name: "60" }).check();
  await button(page, "Play for 60 tokens").click();
  await fillSignIn(page, player);
  await page.getByText("You need 35 tokens more").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a lost answer costs one wager, the reminder sums up the sitting, and history replays it", async () => {
  const player = await demo.player({ tokens: 500 });
  const page = await openAs(player, GAME);
  await page.route("**/plays", (route) => route.fetch().then(() => route.abort()), { times: 2 });
  await button(page, "Play for 20 tokens").click();
  await page.getByText("Error loading game, please try again").waitFor();
  await button(page, "Try again").click();
  await revealPlay(page);
  await pressInGame(page, "Next play");
  await revealPlay(page);
  const plays = await playsOf(player);
  expect(plays).toHaveLength(2);

  await page.clock.fastForward("30:10");
  const won = (plays[0].prize + plays[1].prize).toLocaleString("en-US");
  await textOf(page.locator(".reminder")).toContain(`30 minutes ago. Tokens wagered 40 Tokens won ${won} `);
  await button(page, "Stop playing").click();
  await textOf(page.locator("dialog[open]")).toBe("");

  await page.getByRole("link", { name: "History", exact: true }).click();
  await page.getByLabel("Gameplay", { exact: true }).check();
  await button(page, "Show").click();
  await textOf(page.locator("td:last-child")).toBe("−20 −20");
  await button(page, "Replay").first().click();
  await page.frameLocator("iframe").getByText("This is a replay").waitFor();
  const [prize, balance] = [plays[0].prize.toLocaleString("en-US"), await tokensOf(demo, player)];
  await textOf(page.locator(".game-record")).toContain(`MST Wager 20 · Won ${prize} · Balance after ${balance}`);
});

test("where the club checks location before games, a player outside wagers nothing, and one inside plays", async () => {
  await demo.withSettings({ "location.beforeGames": true });
  const player = await demo.player({ tokens: 100 });
  const page = await openAs(player, GAME, locatedAt(LAS_VEGAS));
  await button(page, "Play for 20 tokens").click();
  await page.getByText("You seem to be outside").waitFor();
  await button(page, "Close").click();
  await button(page, "Try again").waitFor();
  expect(await playsOf(player)).toEqual([]);

  await page.context().setGeolocation(PHOENIX);
  await button(page, "Try again").click();
  await revealPlay(page);
  expect(await playsOf(player)).toHaveLength(1);
});

test("a player on a break is offered no game, sweepstakes or bundle, and keeps the way to their history", async () => {
  const player = await demo.player({ tokens: 500, points: 500 });
  await demo.rows("update players set excluded_until = '2999-01-02 12:00Z' where id = $1", [player.id]);
  const page = await openAs(player, "/lucky-lounge");
  for (const path of ["/lucky-lounge", GAME, "/lucky-lounge/store"]) {
    await page.goto(demo.origin + path);
    await page.getByText("You are taking time away until").waitFor();
    await page.getByRole("main").getByRole("link", { name: "History", exact: true }).waitFor();
    expect(
      await page
        .getByRole("main")
        .getByText(/Win up to|an entry|Token Stack|Convert/)
        .count(),
    ).toBe(0);
  }
});

test("on a partner's page with colours of its own, a guest signs in and plays", async () => {
  const [page, player] = [await visit(), await demo.player({ tokens: 100 })];
  const head = `<style>:root{--players-club-text:#123;--players-club-primary:#045}</style>
    <script>addEventListener("players-club-game-played", ({ detail }) => window.played = detail)</script>`;
  const tag = "<players-club-lucky-lounge></players-club-lucky-lounge>";
  await page.goto(await hostPage(demo, tag, { head, scopes: ["arcade", "balances"] }));
  await page.locator(".card button").nth(4).click();
  await expectAccessible(page);
  await signInThroughWindow(page, button(page, "Play for 20 tokens"), player);
  await revealPlay(page);
  await pressInGame(page, "Done");
  await shownTokens(page).toBe(await tokensOf(demo, player));
  const [{ prize }] = await playsOf(player);
  expect(await page.evaluate(() => window.played)).toEqual({ gameId: "WWILLIE", wager: 20, prize });
});
