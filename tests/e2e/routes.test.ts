import { expect, test } from "vitest";
import { findRoute, routes } from "#site/routes.ts";
import { browserForSuite, expectAccessible, signInByCookie } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { sampleAddress } from "../support/sample-addresses.ts";

const demo = demoForSuite();
const visit = browserForSuite();

/** The console's pages have a test of their own. */
const siteRoutes = Object.keys(routes).filter((route) => routes[route].access !== "staff" && route !== "/staff/accept");

test.each(siteRoutes)("%s opens on a phone, is accessible, and has no dead link", async (route) => {
  const page = await visit();
  const player = routes[route].access === "player" && (await demo.player());
  if (player) await signInByCookie(page, demo, player);
  const failed = [];
  page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));

  const address = await sampleAddress(demo, route, player);
  await page.goto(address);
  expect(page.url()).toBe(address);
  await expectAccessible(page);

  const links = await page
    .locator("a[href^='/']:not([download])")
    .evaluateAll((all) => all.map((link) => link.pathname));
  expect(links.filter((path) => !findRoute(path) && !path.startsWith("/demo"))).toEqual([]);
  expect(failed).toEqual([]);
});

test("the not-found page offers a way on", async () => {
  const page = await visit();
  expect((await page.goto(`${demo.origin}/no/such/page`)).status()).toBe(404);
  expect(await page.getByRole("main").getByRole("link").allInnerTexts()).toEqual(
    expect.arrayContaining(["Home", "Sign in"]),
  );
  await expectAccessible(page);
});

test("the tour and the partner's page are accessible", async () => {
  const page = await visit();
  await page.goto(`${demo.origin}/demo`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "On a partner's page" }).first().click();
  await page.getByLabel("Ticket number").waitFor();
  await expectAccessible(page);
});
