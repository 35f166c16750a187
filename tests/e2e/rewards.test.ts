import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  hostPage,
  pressInGame,
  recordEvents,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { locatedAt, PHOENIX } from "../support/location.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function barcodesIn(screenshot) {
  const wasmBinary = readFileSync(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
  prepareZXingModule({ overrides: { wasmBinary } });
  return (await readBarcodes(screenshot, { formats: ["Code128"] })).map(({ text }) => text);
}

test("a guest signs in, redeems each type of reward, and a cashier spends the coupon from a screenshot", async () => {
  const [page, player] = [await visit(locatedAt(PHOENIX)), await demo.player({ points: 5000, verified: true })];
  const dialog = page.getByRole("dialog");
  async function redeem(tab, title) {
    await page.goto(`${demo.origin}/rewards?type=${tab}`);
    await page.getByRole("link", { name: title }).click();
    await page.waitForLoadState();
    await button(page, "Redeem").click();
    await button(page, "Confirm").click();
  }

  await page.goto(`${demo.origin}/rewards`);
  await button(page, "Page 2").click();
  await textOf(page.getByRole("tabpanel")).toContain("Sold out");
  await page.getByRole("tab", { name: "Coupons" }).click();
  expect(page.url()).toBe(`${demo.origin}/rewards?type=COUPON`);
  await textOf(page.getByRole("tabpanel")).toContain("Ending Soon");
  await page.getByRole("link", { name: "Free $2 Scratcher" }).click();
  await page.waitForLoadState();
  await button(page, "Sign in to redeem").click();
  await page.waitForURL(/login/);
  await fillSignIn(page, player);

  await page.getByLabel("Quantity").fill("4");
  expect(await button(page, "Confirm").isDisabled()).toBe(true);
  await textOf(dialog).toContain("Choose from 1 to 3.");
  await page.getByLabel("Quantity").fill("2");
  await expectAccessible(page);
  await button(page, "Confirm").click();
  await page.getByRole("img", { name: /^Barcode/ }).waitFor();
  await expectAccessible(page);
  const codes = await barcodesIn(await page.screenshot());
  expect(codes).toEqual([expect.stringMatching(/^\d{20}$/)]);
  await textOf(page.locator("players-club-points-strip").locator("[data-root]")).toContain("4,200");

  const till = await visit();
  await till.goto(`${demo.origin}/demo`);
  await button(till, "Cashier's till").click();
  await till.waitForURL(`${demo.origin}/till`);
  for (const outcome of ["This coupon is good.", "already used"]) {
    await till.getByLabel("Coupon number").fill(codes[0]);
    await till.keyboard.press("Enter");
    await textOf(till.locator("form")).toContain(outcome);
    if (outcome === "already used") break;
    await button(till, "Mark as used").click();
    await textOf(till.getByRole("status")).toContain("Give the player: Free $2 Scratcher");
  }
  await button(page, "Done").click();
  await button(page, "View").click();
  await textOf(dialog).toContain("Coupon 2 of 2");
  await button(page, "Previous coupon").click();
  await textOf(dialog).toContain("Used on");

  await redeem("DRAW", "Road Trip five-pack");
  await textOf(dialog).toContain("5 more entries");
  await redeem("EXTERNAL", "Drive-in movie night");
  await textOf(dialog).toMatch(/MOON-[0-9A-F]{8}/);
  await redeem("STANDARD", "Saguaro tumbler");
  await textOf(dialog).toContain("We are getting it ready");
  await redeem("GAMEPLAY", "Turquoise Scratch");
  const game = page.frameLocator("iframe");
  await pressInGame(page, "Reveal all");
  const [{ prize }] = (await demo.api("GET /me/reveals", player)).body.items;
  await textOf(game.getByRole("status")).toContain(`You won ${prize.toLocaleString("en-US")} points!`);
  await pressInGame(page, "Done");
  await textOf(page.locator("players-club-points-strip").locator("[data-root]")).toContain(
    (800 + prize).toLocaleString("en-US"),
  );

  await page.goto(`${demo.origin}/history?tab=rewards`);
  await textOf(page.locator(".rows")).toMatch(
    /Turquoise Scratch.*Saguaro tumbler Being prepared.*Drive-in movie night.*Road Trip five-pack.*Free \$2 Scratcher Quantity 2.*−800 points/,
  );
  await expectAccessible(page);
  await button(page, "Show barcode").click();
  await page.getByRole("img", { name: /^Barcode/ }).waitFor();
  expect(await barcodesIn(await page.screenshot())).toHaveLength(1);
  await button(page, "Done").click();
  await button(page, "Past rewards").last().click();
  await textOf(dialog).toMatch(/Free \$2 Scratcher.*Quantity 2 800 points/);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Draws", exact: true }).click();
  await button(page, "Prizes").click();
  await textOf(dialog).toMatch(/\$[\d,]+.*Check this drawing/);
  await page.goto(`${demo.origin}/history?tab=reveals`);
  await button(page, "Replay").click();
  await button(game, "Reveal all").waitFor();
}, 60_000);

test("on a partner's page the grid says how far off a reward is, and a lost answer is charged once", async () => {
  const [page, player] = [await visit(locatedAt(PHOENIX)), await demo.player({ points: 1000, verified: true })];
  const events = await recordEvents(page);
  const scopes = ["rewards", "balances"];
  await page.goto(await hostPage(demo, "<players-club-rewards-grid></players-club-rewards-grid>", { scopes }));
  await signInThroughWindow(page, button(page, "Sign in"), player);
  await textOf(page.getByRole("listitem").filter({ hasText: "Saguaro tumbler" })).toContain("200 points to go");
  await expectAccessible(page);

  await button(page, "Desert Dream entry").click();
  await button(page, "Redeem").click();
  await button(page, "One more").click();
  await page.route("**/rewards/*/redemptions", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Confirm").click();
  await textOf(page.getByRole("alert")).toContain("only be charged once");
  await page.unrouteAll();
  await button(page, "Confirm").click();
  await textOf(page.getByRole("dialog")).toContain("2 more entries");
  expect((await demo.balances(player)).points).toBe(900);
  expect(events().flatMap((event) => event["reward-redeemed"] ?? [])).toMatchObject([{ quantity: 2 }]);
  await button(page, "Done").click();
  await button(page, "All rewards").click();
  await textOf(page.getByRole("tabpanel")).toContain("300 points to go");
});
