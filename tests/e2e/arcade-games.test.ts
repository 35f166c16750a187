import { expect, test } from "vitest";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { openGame, playByKeyboard } from "../support/arcade.ts";
import { browserForSuite, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const controlsOffScreen = (page) =>
  page
    .locator("button")
    .evaluateAll((buttons) =>
      buttons
        .map((button) => button.getBoundingClientRect().toJSON())
        .filter(({ left, top, right, bottom }) => Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1),
    );

test.each(ARCADE_GAMES)("$id is won by keyboard on a small phone, and lost on its side in Spanish", async (game) => {
  const page = await visit({ viewport: { width: 320, height: 518 } });
  await openGame(page, demo.origin, game.folder, { multiple: 5000, wager: 20 });
  expect(await controlsOffScreen(page)).toEqual([]);
  await playByKeyboard(page, game.folder);
  await textOf(page.getByRole("status")).toContain("You won 100,000 tokens!");
  expect(await page.locator(".result:focus").evaluate((result) => getComputedStyle(result).outlineWidth)).toBe("0px");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Prizes and odds" }).click();
  await textOf(page.locator(".paid")).toMatch(/5,000× 100,000 tokens 1 in [\d,]+/);
  await textOf(page.locator(".prizes")).toContain("90% of wagers is paid back");
  await page.getByRole("button", { name: "Close the prizes" }).click();
  expect(await page.locator(".prizes").isVisible()).toBe(false);

  await page.setViewportSize({ width: 568, height: 270 });
  await openGame(page, demo.origin, game.folder, { language: "es", mode: "fun", reducedMotion: false });
  expect(await controlsOffScreen(page)).toEqual([]);
  await page.getByRole("button", { name: "Revelar todo" }).click();
  await page.locator("body.lost").waitFor();
  await textOf(page.locator(".footer")).toMatch(/no hay premio.*Solo por diversión.*se fija al apostar/);
  expect(await page.locator(".celebration").count()).toBe(0);
});

test("a board stays out of sight until its pictures have come", async () => {
  const page = await visit();
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.svg", (route) => released.then(() => route.continue()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openGame(page, demo.origin, "drop");
  const opacity = () => page.locator(".stage").evaluate((stage) => getComputedStyle(stage).opacity);
  expect(await opacity()).toBe("0");
  release();
  await expect.poll(opacity).toBe("1");
  expect(await page.locator(".prizes th").first().textContent()).toBe("Such as");
});

test("a game is silent until asked, Escape closes only its prizes, and Reveal all cuts a move short", async () => {
  const page = await visit({ hasTouch: true });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { notes: 0, told: [] });
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    addEventListener("message", ({ data }) => window.told.push(data.type));
  });
  await openGame(page, demo.origin, "dig", { multiple: 15, reducedMotion: false });
  await page.getByRole("button", { name: "Dig mound 12" }).tap();
  await page.getByRole("button", { name: /^Mound 12:/ }).waitFor();
  expect(await page.evaluate(() => window.notes)).toBe(0);

  await page.getByRole("button", { name: "Prizes and odds" }).tap();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Sound", pressed: false }).tap();
  await page.getByRole("button", { name: "Dig mound 5" }).tap();
  await page.getByRole("button", { name: "Reveal all" }).tap();
  await page.locator("body.won").waitFor();
  expect(await page.getByRole("button", { name: /Golden bone/ }).count()).toBe(3);
  expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(() => window.told)).toEqual(["ready", "config", "start", "unmute", "end"]);
});
