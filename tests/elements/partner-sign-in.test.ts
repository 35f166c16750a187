import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  fillTicket,
  hostPage,
  ignoreIfClosed,
  recordEvents,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const BOTH =
  "<players-club-points-strip></players-club-points-strip><players-club-ticket-entry></players-club-ticket-entry>";
const strip = (page) => page.locator("players-club-points-strip");
const balance = (page) => textOf(strip(page).getByRole("status"));
const enterButton = (page) => page.getByRole("button", { name: "Enter ticket" });

function blockStorage() {
  if (location.hostname !== "127.0.0.1") return;
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  }
}
const blockPopUps = () => {
  window.open = () => null;
};

async function guestWithTicket({ headers, initScripts = [], path = "/" } = {}) {
  const page = await visit();
  const events = await recordEvents(page);
  for (const script of initScripts) await page.context().addInitScript(script);
  const origin = await hostPage(demo, BOTH, { headers });
  await page.goto(origin + path);
  await fillTicket(page, await demo.ticket());
  return { page, origin, events, player: await demo.player() };
}

const strictPolicy = (ours) =>
  `default-src 'none'; script-src ${ours}; connect-src ${ours}; img-src ${ours}; font-src ${ours}; style-src 'self'; require-trusted-types-for 'script'`;

test.each([
  ["an opener policy", () => ({ headers: { "cross-origin-opener-policy": "same-origin" } })],
  ["a strict content security policy", () => ({ headers: { "content-security-policy": strictPolicy(demo.origin) } })],
  ["storage that throws", () => ({ initScripts: [blockStorage] })],
  [
    "an opener policy and storage that throws",
    () => ({ headers: { "cross-origin-opener-policy": "same-origin" }, initScripts: [blockStorage] }),
  ],
])("under %s, a guest signs in by the window and the ticket is entered once", async (_, conditions) => {
  const { page, events, player } = await guestWithTicket(conditions());
  await signInThroughWindow(page, enterButton(page), player);

  await textOf(page.getByRole("dialog")).toContain("You earned 50 points!");
  await balance(page).toContain("50 points");
  expect(events()).toEqual([{ "ticket-entered": { points: 50 } }]);
  expect(await page.getByRole("dialog").evaluate((dialog) => getComputedStyle(dialog).padding)).toBe("24px");
});

test("with pop-ups blocked, the page redirects and comes back to the same address with its ticket", async () => {
  const { page, origin, player } = await guestWithTicket({ initScripts: [blockPopUps], path: "/shop?aisle=7#lottery" });
  await enterButton(page).click();
  await fillSignIn(page, player);
  await page.getByRole("button", { name: "Allow" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Allow" }).click();

  await textOf(page.getByRole("dialog")).toContain("You earned 50 points!");
  expect(page.url()).toBe(`${origin}/shop?aisle=7#lottery`);
});

test("a player who cancels comes back a guest, with what they typed", async () => {
  const { page, player } = await guestWithTicket({ initScripts: [blockPopUps] });
  const typed = await page.getByLabel("Ticket number").inputValue();
  await enterButton(page).click();
  await fillSignIn(page, player);
  await page.getByRole("button", { name: "Cancel" }).click();

  await strip(page).getByRole("button", { name: "Sign in" }).waitFor();
  await expect.poll(() => page.getByLabel("Ticket number").inputValue()).toBe(typed);
  expect(await demo.rows("select from partner_consents where player_id = $1", [player.id])).toEqual([]);
});

test("with neither pop-ups nor storage, the widget says what to allow", async () => {
  const { page } = await guestWithTicket({ initScripts: [blockPopUps, blockStorage] });
  await enterButton(page).click();
  await textOf(page.getByRole("alert")).toContain("allow pop-ups");
});

test("the sign-in survives a reload and an expired token, is shared by tabs, and ends everywhere on sign-out", async () => {
  const { page, origin, player } = await guestWithTicket();
  const other = await page.context().newPage();
  await other.goto(origin);
  await signInThroughWindow(page, strip(page).getByRole("button", { name: "Sign in" }), player);
  await balance(other).toContain("0 points");

  await demo.rows("update partner_grants set expires_at = expires_at - interval '15 minutes'");
  await Promise.all([page.reload(), other.reload()]);
  await balance(page).toContain("0 points");
  await enterButton(page).click();
  await balance(other).toContain("50 points");

  await strip(other).getByRole("button", { name: "Sign out" }).click();
  await balance(page).toContain("See your Saguaro Lottery points");
  await page.goto(`${demo.origin}/ticket-entry`);
  expect(page.url()).toContain("/login");
});

test("a player who has allowed the partner before is not asked again", async () => {
  const { page, player } = await guestWithTicket();
  await signInByCookie(page, demo, player);
  const signIn = async () =>
    (
      await Promise.all([
        page.context().waitForEvent("page"),
        strip(page).getByRole("button", { name: "Sign in" }).click(),
      ])
    )[0];
  const popup = await signIn();
  await popup.getByRole("button", { name: "Allow" }).click().catch(ignoreIfClosed(popup));
  await balance(page).toContain("0 points");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await signIn();
  await balance(page).toContain("0 points");
});

test("a page that opens the window in a partner's name receives nothing", async () => {
  const page = await visit();
  await signInByCookie(page, demo, await demo.player());
  await page.goto(await hostPage(demo, "", { isRegistered: false }));
  const request = new URLSearchParams({
    returnTo: demo.partnerOrigin,
    state: "w".repeat(20),
    codeChallenge: "c".repeat(43),
  });
  const opened = page.context().waitForEvent("page");
  await page.evaluate((url) => {
    window.heard = [];
    addEventListener("message", ({ data }) => window.heard.push(data));
    open(url);
  }, `${demo.origin}/connect?${request}`);

  const popup = await opened;
  const closed = popup.waitForEvent("close");
  await popup.getByRole("button", { name: "Allow" }).click().catch(ignoreIfClosed(popup));
  await closed;
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});
