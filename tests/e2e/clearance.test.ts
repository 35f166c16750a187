import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  hostPage,
  ignoreIfClosed,
  recordEvents,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { LAS_VEGAS, locatedAt, PHOENIX } from "../support/location.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const newReward = async () => (await demo.sandbox("/rewards", { type: "COUPON", cost: 100, stock: 5 })).id;

test("on a partner's page with strict policies, one press takes a guest through sign-in, identity and location", async () => {
  const [page, player] = [await visit(locatedAt(LAS_VEGAS)), await demo.player({ points: 500 })];
  const events = await recordEvents(page);
  const headers = {
    "cross-origin-opener-policy": "same-origin",
    "content-security-policy": `default-src ${demo.origin}; style-src 'self'; require-trusted-types-for 'script'`,
  };
  const grid = `<players-club-rewards-grid theme="dark" reward="${await newReward()}"></players-club-rewards-grid>`;
  await page.goto(await hostPage(demo, grid, { headers, scopes: ["rewards", "balances"] }));
  await signInThroughWindow(page, button(page, "Sign in to redeem"), player);

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Verify my identity" }).click();
  const club = await opened;
  await button(club, "Verify").click();
  expect(new URL(club.url()).origin).toBe(demo.origin);
  await button(club, "Continue").click({ noWaitAfter: true }).catch(ignoreIfClosed(club));

  await heading(page, "You seem to be outside Arizona");
  await page.context().setGeolocation({ ...PHOENIX, accuracy: 400_000 });
  await button(page, "Try again").click();
  await heading(page, "Location not available");
  await page.context().setGeolocation(PHOENIX);
  await button(page, "Try again").click();
  await button(page, "Confirm").click();
  await expect.poll(async () => (await demo.balances(player)).points).toBe(400);
  const refusals = [
    "auth.required",
    "identity.required",
    "location.required",
    "location.outside",
    "location.unavailable",
  ];
  expect(events().flatMap(({ error }) => error?.key ?? [])).toEqual(refusals);
});

test("on the club's site a player verifies in place, can give up on a blocked location, or pretend in the demo", async () => {
  const page = await visit({ permissions: [] });
  await signInByCookie(page, demo, await demo.player({ points: 500 }));
  await page.goto(`${demo.origin}/rewards/${await newReward()}`);
  await button(page, "Redeem").click();
  await button(page, "Verify").click();
  await button(page, "Continue").click();
  await heading(page, "Location is blocked");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await textOf(page.getByRole("dialog")).toBe("");

  await button(page, "Redeem").click();
  await button(page, "Pretend I am in Phoenix").click();
  await button(page, "Confirm").waitFor();
});
