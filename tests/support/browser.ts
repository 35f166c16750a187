import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { serveHostPage } from "./host-page.ts";

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1280, height: 800 };
export const WCAG_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ["--test-third-party-cookie-phaseout", ...args],
  });
}

/** A new visitor's browser profile. The test fails if any page throws, or breaks its content security policy. */
export async function newVisitor(browser, options = {}) {
  const context = await browser.newContext({ viewport: PHONE, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(15_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on(
    "console",
    (message) => /Content Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** Returns a function that opens a new visitor's first page. */
export function browserForSuite(args) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(args);
  });
  afterAll(() => browser.close());
  return (options) => newVisitor(browser, options);
}

export function signInByCookie(page, demo, { token }) {
  return page.context().addCookies([{ name: "club-sign-in", value: token, url: demo.origin, httpOnly: true }]);
}

export async function fillSignIn(page, { email, password }) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

/** Clicks, then signs in and allows the partner in the window that opens. */
export async function signInThroughWindow(page, button, player) {
  const opened = page.context().waitForEvent("page");
  await button.click();
  const popup = await opened;
  const closed = popup.waitForEvent("close");
  await fillSignIn(popup, player);
  await popup.getByRole("button", { name: "Allow" }).click({ noWaitAfter: true }).catch(ignoreIfClosed(popup));
  await closed;
}

/** A click that closes its own window can outrun Playwright's wait for it. */
export const ignoreIfClosed = (page) => (error) => {
  if (!page.isClosed()) throw error;
};

export async function fillTicket(page, { code, validationCode }) {
  await page.getByLabel("Ticket number").fill(code);
  if (validationCode) await page.getByLabel("Validation number").fill(validationCode);
}

export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " "));

/** No WCAG 2.2 A or AA violation, and no sideways scrolling. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_TAGS).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.target} ${node.failureSummary}`)}`),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** A page on a site that is not ours, until the end of the calling test. Returns its origin. */
export async function hostPage(demo, body, options) {
  const { origin, close } = await serveHostPage(demo, body, options);
  onTestFinished(close);
  return origin;
}

/** Starts noting our events as they reach the document, across reloads too. Returns a function that reads them. */
export async function recordEvents(page) {
  const events = [];
  await page.exposeFunction("noteEvent", (event) => events.push(event));
  await page.addInitScript(() => {
    for (const name of [
      "ticket-entered",
      "reward-redeemed",
      "tokens-purchased",
      "points-converted",
      "error",
      "result",
    ]) {
      document.addEventListener(`players-club-${name}`, ({ detail }) => window.noteEvent({ [name]: detail }));
    }
  });
  return () => events;
}

/** By keyboard: for a moment after a frame in another process appears, Chromium can send a click to its parent. */
export async function pressInGame(page, name) {
  const button = page.frameLocator("iframe").getByRole("button", { name, exact: true });
  await button.waitFor();
  // When the key going down removes the frame, Chromium may never acknowledge the key coming up, and `press` hangs.
  await Promise.race([button.press("Enter"), new Promise((resolve) => page.once("framedetached", resolve))]);
}
