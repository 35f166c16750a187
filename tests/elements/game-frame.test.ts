import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  fillTicket,
  hostPage,
  pressInGame,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { ticketsWithReveal } from "../support/reveals.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("on a partner's page, a ticket's card is scratched, left, resumed by keyboard and replayed", async () => {
  const [page, player] = [await visit(), await demo.player()];
  const [ticket] = await ticketsWithReveal(demo, [{ amount: 70, weight: 1 }]);
  const finishedAt = async () => (await demo.api("GET /me/reveals", player)).body.items[0].finishedAt;
  await page.goto(await hostPage(demo, "<players-club-ticket-entry></players-club-ticket-entry>"));
  await fillTicket(page, ticket);
  await signInThroughWindow(page, page.getByRole("button", { name: "Enter ticket" }), player);
  await page.getByRole("button", { name: "Play your bonus game" }).click();

  const game = page.frameLocator("iframe");
  const { x, y, width } = await game.getByRole("button", { name: "Scratch square 1" }).boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down();
  for (const turn of [1, 2, 3, 4, 5, 6]) await page.mouse.move(x + (turn % 2) * width, y + (turn * width) / 6.5);
  await page.mouse.up();
  const firstSquare = await game.getByRole("button", { name: /^Square 1:/ }).getAttribute("aria-label");
  expect(await game.getByRole("button", { name: /^Scratch square/ }).count()).toBe(8);
  expect(await game.locator("body").evaluate(() => origin)).toBe("null");
  await expectAccessible(page);

  // Only the frame's own window is heard.
  await page.evaluate(() => postMessage({ type: "end" }, "*"));
  await page.getByRole("button", { name: "Close game" }).click();
  await page.getByRole("button", { name: "Done" }).click();
  expect(await finishedAt()).toBeNull();

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await game.getByRole("button", { name: "Scratch square 1" }).focus();
  for (let square = 0; square < 9; square++) {
    await page.keyboard.press("Enter");
    if (square < 8) await page.keyboard.press("ArrowRight");
  }
  await textOf(game.getByRole("status")).toContain("You won 70 points!");
  await game.getByRole("button", { name: firstSquare }).waitFor();
  await expect.poll(finishedAt).not.toBeNull();

  // The host remembers the choice of sound for the next showing.
  await page.addInitScript(() => addEventListener("message", ({ data }) => Object.assign(window, { heard: data })));
  await game.locator("body").evaluate(() => parent.postMessage({ type: "unmute" }, "*"));
  await pressInGame(page, "Replay");
  await pressInGame(page, "Reveal all");
  expect(await game.locator("body").evaluate(() => window.heard)).toMatchObject({ mode: "replay", sound: true });
  await textOf(game.locator(".footer")).toMatch(/You won 70 points!.*This is a replay/);
  await pressInGame(page, "Done");
  await page.locator("iframe").waitFor({ state: "detached" });
  expect((await demo.balances(player)).points).toBe(120);
});
