import { expect, test } from "vitest";
import { changeSettings } from "#server/features/club/index.ts";
import { publishedContent } from "#server/features/content/live-content.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { browserForSuite, DESKTOP, expectAccessible, hostPage, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { SCRIPT_BUDGET, scriptBytes } from "../support/script-bytes.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const slideShown = (page) => page.locator(".slide:not([inert]) h2").textContent();
const [FIRST, SECOND, THIRD] = [
  "Every ticket has more to give.",
  "A second chance at $10,000",
  "Double points are in bloom",
];

/** A page whose time moves only when the test moves it. */
async function stillPage(address, options) {
  const page = await visit(options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(HOUR_MS);
  await page.goto(address);
  return page;
}

test("the carousel turns every 8 seconds without moving the page, and stops when asked or pointed at", async () => {
  const page = await stillPage(demo.origin, { reducedMotion: "no-preference", viewport: DESKTOP });
  const after = (ms) => page.clock.runFor(ms).then(() => slideShown(page));
  const headingPlace = await page.locator("h1").boundingBox();
  expect([await after(7999), await after(1)]).toEqual([FIRST, SECOND]);

  await page.getByRole("button", { name: "Pause the slides" }).click();
  expect(await after(20_000)).toBe(SECOND);
  await page.getByRole("button", { name: "Play the slides" }).click();
  expect(await after(8000)).toBe(THIRD);
  await page.getByRole("heading", { name: THIRD }).hover();
  expect(await after(16_000)).toBe(THIRD);
  await page.mouse.move(0, 0);
  expect(await after(16_000)).toBe(FIRST);
  expect(await page.locator("h1").boundingBox()).toEqual(headingPlace);
});

test("with reduced motion the carousel waits for the player", async () => {
  const page = await stillPage(demo.origin);
  await page.clock.runFor(20_000);
  expect(await slideShown(page)).toBe(FIRST);
  await page.getByRole("button", { name: "Slide 3 of 4" }).press("Enter");
  expect(await slideShown(page)).toBe(THIRD);
});

test("a player's home is theirs, is light, and the language switch also sets their mail's", async () => {
  await demo.withSettings({ "greeting.font": { colour: "#112233" } });
  const [page, player] = [await visit(), await demo.player()];
  const mailLanguage = async () => (await demo.api("GET /me", player)).body.language;
  await signInByCookie(page, demo, player);
  expect(await scriptBytes(page, demo.origin)).toBeLessThan(SCRIPT_BUDGET);
  await textOf(page.locator("h1")).toMatch(/^Good \w+, Sandbox$/);
  expect(await page.locator("h1").evaluate((heading) => getComputedStyle(heading).color)).toBe("rgb(17, 34, 51)");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Español" }).click();
  await page.getByRole("heading", { name: "Para ti, Sandbox" }).waitFor();
  expect(await mailLanguage()).toBe("es");
  await page.goto(`${demo.origin}/?lang=en`);
  expect(await mailLanguage()).toBe("es");
});

test("a planned outage's banner goes after its display time", async () => {
  const startsAt = new Date(demo.club.now().getTime() + HOUR_MS).toISOString();
  await demo.withSettings({ outage: { isOn: true, type: "planned", startsAt } });
  const page = await stillPage(`${demo.origin}/login`);
  const banner = page.getByText("The club will be closed from");
  await page.clock.runFor(29_000);
  expect(await banner.isVisible()).toBe(true);
  await page.clock.runFor(1000);
  expect(await banner.isVisible()).toBe(false);
});

test("an outage shows on the site and in a partner's widget, which comes back by itself", async () => {
  const partner = await hostPage(demo, "<players-club-ticket-entry></players-club-ticket-entry>");
  await demo.withSettings({ "outage.isOn": true });
  const page = await visit();
  await page.goto(demo.origin);
  await page.getByRole("heading", { name: "We will be right back" }).waitFor();
  await expectAccessible(page);

  await page.clock.install();
  await page.goto(partner);
  await page.getByText("The club is temporarily unavailable").waitFor();
  await changeSettings(demo.club, { "outage.isOn": false });
  await page.clock.fastForward(30_000);
  await page.getByLabel("Ticket number").waitFor();
});

test("a page that is already open learns of an outage", async () => {
  const page = await visit();
  await signInByCookie(page, demo, await demo.player());
  await page.clock.install();
  await page.goto(`${demo.origin}/ticket-entry`, { waitUntil: "networkidle" });
  await demo.withSettings({ "outage.isOn": true });
  await page.clock.fastForward(30_000);
  await page.getByRole("main").getByText("The club is temporarily unavailable").waitFor();
});

test("a club with no content yet still has a home, and says that its pages are coming", async () => {
  await demo.rows("delete from content");
  await demo.withSettings({ heroUrl: null });
  await publishedContent.changed(demo.club);
  const page = await visit();
  await page.goto(demo.origin);
  expect([await slideShown(page), await page.locator("[data-dot]").count()]).toEqual([FIRST, 0]);
  await page.getByRole("link", { name: "Privacy Policy" }).click();
  await page.getByRole("heading", { name: "This page is on its way" }).waitFor();
  await expectAccessible(page);
});
