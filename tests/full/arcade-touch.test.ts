import { expect, test } from "vitest";
import { openGame } from "../support/arcade.ts";
import { browserForSuite, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const SMALL_PHONE = { viewport: { width: 320, height: 520 }, hasTouch: true };

/** Reads "120" and "2 × 60" alike. */
const amountIn = (label) => label.split("×").reduce((product, factor) => product * Number(factor), 1);

test.each(["maze", "tumble", "drop"])(
  "%s is played by taps alone, and its legend adds up to the prize",
  async (folder) => {
    const page = await visit(SMALL_PHONE);
    await openGame(page, demo.origin, folder, { multiple: 3, wager: 20 });
    while ((await page.locator("body.won").count()) === 0) await page.locator(".stage button").last().tap();

    const earned = await page.locator(".legend .earned").allInnerTexts();
    expect(earned.map(amountIn).reduce((sum, each) => sum + each)).toBe(60);
    await textOf(page.getByRole("status")).toContain("You won 60 tokens!");
    await expectAccessible(page);
  },
);

test("the quail is steered by arrow keys and by swipes, a step at a time under reduced motion", async () => {
  const page = await visit(SMALL_PHONE);
  await openGame(page, demo.origin, "maze");
  const place = () => page.locator(".quail").evaluate(({ style }) => style.transform.match(/\d+/g).slice(0, 2).join());
  await page.keyboard.press("ArrowLeft");
  expect(await place()).toBe("200,300");

  await page.mouse.move(120, 200);
  await page.mouse.down();
  await page.mouse.move(200, 205);
  await page.mouse.up();
  await page.keyboard.press("ArrowUp");
  expect(await place()).toBe("300,200");
});
