import { expect, test } from "vitest";
import { addDays } from "#shared/rules/club-time.ts";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  hostPage,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { LAS_VEGAS, locatedAt, PHOENIX } from "../support/location.ts";
import {
  confirmTwoEntries,
  fillFreeEntry,
  submitFreeEntry,
  sweepstakesFor,
  sweepstakesPath,
} from "../support/sweepstakes.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("a guest signs in and enters with tokens, then for free once a wrong detail is mended", async () => {
  const [page, player] = [await visit(locatedAt(PHOENIX)), await demo.player({ tokens: 150, verified: true })];
  await page.goto(demo.origin + (await sweepstakesPath(demo)));
  await textOf(page.getByRole("region", { name: "Past draws" })).toMatch(/Drawing 1 .* See the result/);
  await button(page, "Enter with tokens").click();
  await page.waitForURL(/login/);
  await fillSignIn(page, player);
  await page.getByText("Choose from 1 to 2.").waitFor();
  await expectAccessible(page);
  await confirmTwoEntries(page);
  await textOf(page.locator(".entry-panel")).toMatch(/Your tokens 30 Your entries 2 .*You need 30 tokens more/);
  expect(await button(page, "Enter with tokens").isDisabled()).toBe(true);

  await page.getByRole("link", { name: "Claim free entry" }).click();
  await fillFreeEntry(page, demo, player);
  await page.getByLabel("I accept the official rules").uncheck();
  await expect.poll(() => button(page, "Submit free entry").isDisabled()).toBe(true);
  await page.getByLabel("I accept the official rules").check();
  await page.getByLabel("City").fill("Tucson");
  await button(page, "Submit free entry").click();
  await textOf(page.locator("#city-fault")).toContain("does not match your profile");
  await expectAccessible(page);
  await page.getByLabel("City").fill(" phoenix");
  await submitFreeEntry(page);
  await textOf(page.locator(".entry-panel")).toContain("Your tokens 30 Your entries 3");
}, 60_000);

test("the form stays shut outside the region, dates that are not set read TBD, and a wrong id says so", async () => {
  const [page, player] = [await visit(locatedAt(LAS_VEGAS)), await demo.player({ tokens: 100, verified: true })];
  await signInByCookie(page, demo, player);
  const address = demo.origin + (await sweepstakesPath(demo));
  await page.goto(address);
  await button(page, "Enter with tokens").click({ trial: true });
  await page.getByRole("link", { name: "Claim free entry" }).click();
  await textOf(page.getByRole("dialog")).toContain("Arizona");
  expect(page.url()).toBe(address);

  const later = await sweepstakesFor(demo, {
    schedule: { startsOn: addDays(demo.club.today(), 9), repeats: "weekly" },
  });
  await page.goto(`${demo.origin}/rewards/${later}`);
  await textOf(page.locator("main")).toMatch(/No drawing is taking entries.*Draw date TBD.*No drawing has been held/);
  await page.goto(`${demo.origin}/lucky-lounge/reward/nothing`);
  await page.getByText("This reward is not available.").waitFor();
});

test("on a partner's page a player enters in a dialog, and types their details only on the club's origin", async () => {
  const [page, player] = [await visit(locatedAt(PHOENIX)), await demo.player({ tokens: 100, verified: true })];
  const scopes = ["arcade", "balances"];
  await page.goto(await hostPage(demo, "<players-club-lucky-lounge></players-club-lucky-lounge>", { scopes }));
  await button(page, "Neon Cactus Cash").click();
  await signInThroughWindow(page, button(page, "Enter with tokens"), player);
  await confirmTwoEntries(page);
  const dialog = page.getByRole("dialog", { name: "Neon Cactus Cash" });
  await textOf(dialog).toContain("Your tokens 80 Your entries 2");
  await expectAccessible(page);

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Claim free entry" }).click();
  const tab = await opened;
  await fillFreeEntry(tab, demo, player);
  expect(new URL(tab.url()).origin).toBe(demo.origin);
  await submitFreeEntry(tab);
  // A headless browser never moves the focus between tabs.
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await textOf(dialog).toMatch(/Your entries 3.*Free entry claimed/);
  await button(dialog, "Close").click();
  await textOf(page.getByRole("listitem").filter({ hasText: "Neon Cactus Cash" })).toMatch(/Your entries: 3/i);
}, 60_000);
