import { expect, test } from "vitest";
import { browserForSuite, DESKTOP, expectAccessible, fillSignIn, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const leaveIdleFor = (player, seconds) =>
  demo.rows("update sign_ins set active_at = active_at - $2 * interval '1 second' where player_id = $1", [
    player.id,
    seconds,
  ]);

test("a guest signs in by keyboard, past a typing slip, and arrives where they were going", async () => {
  const [page, player] = [await visit(), await demo.player({ points: 1234 })];
  await page.goto(`${demo.origin}/ticket-entry`);
  const submit = page.getByRole("button", { name: "Sign in" });
  expect(await submit.isDisabled()).toBe(true);

  await page.getByLabel("Email").fill("not an address");
  await page.getByLabel("Password").fill("wrong");
  await expect.poll(() => submit.isEnabled()).toBe(true);
  await page.keyboard.press("Enter");
  await textOf(page.getByRole("alert")).toBe("Invalid email format");

  await page.getByLabel("Email").fill(player.email);
  await page.keyboard.press("Enter");
  await textOf(page.getByRole("alert")).toContain("don't match");
  await expectAccessible(page);

  await page.keyboard.type(`${player.password}\n`);
  await page.waitForURL("**/ticket-entry");
  await textOf(page.locator("players-club-points-strip").getByRole("status")).toContain("1,234 points");
  expect(
    await page.evaluate(() => JSON.stringify([document.cookie, { ...localStorage }, { ...sessionStorage }])),
  ).not.toContain("pcs_");
});

test("remember me outlives the browser, and a plain sign-in does not", async () => {
  for (const isRemembered of [true, false]) {
    const page = await visit();
    await page.goto(`${demo.origin}/login`);
    await page.getByLabel("Remember me").setChecked(isRemembered);
    await fillSignIn(page, await demo.player());
    await page.waitForURL(`${demo.origin}/`);
    const { expires } = (await page.context().cookies()).find(({ name }) => name === "club-sign-in");
    expect(expires > 0).toBe(isRemembered);
  }
});

test("signing out returns home with a message, and reaches the other tabs", async () => {
  const page = await visit({ viewport: DESKTOP });
  await signInByCookie(page, demo, await demo.player());
  const other = await page.context().newPage();
  for (const tab of [other, page]) await tab.goto(`${demo.origin}/ticket-entry`);

  await page.getByRole("button", { name: "Sandbox Player" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Sign out" }).click();

  await page.waitForURL(`${demo.origin}/`);
  await textOf(page.getByRole("status")).toBe("You have signed out.");
  await other.waitForURL("**/login?next=%2Fticket-entry");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.reload();
  expect(await page.getByRole("status").count()).toBe(0);
});

test("an idle player is warned and can stay; one who does not answer is signed out, and told so", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await page.clock.install();
  await page.goto(`${demo.origin}/ticket-entry`);
  const warning = page.getByRole("alertdialog");
  const idle = async (seconds) => {
    await leaveIdleFor(player, seconds);
    await page.clock.fastForward(seconds * 1000);
  };

  await idle(3500);
  await textOf(warning).toMatch(/sign you out in 1:\d\d/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Stay signed in" }).click();
  await expect.poll(async () => (await demo.api("GET /session", player)).body.endsInSeconds).toBeGreaterThan(3500);

  await idle(3500);
  await warning.waitFor();
  await idle(101);
  await page.waitForURL("**/login?next=%2Fticket-entry");
  await textOf(page.getByRole("status")).toContain("Your sign-in has ended");
});

test("a page whose sign-in runs out offline is covered, and leaves once the club is back", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await page.clock.install();
  await page.goto(`${demo.origin}/settings/profile`, { waitUntil: "networkidle" });
  await page.context().setOffline(true);
  await leaveIdleFor(player, 3601);
  await page.clock.fastForward(3_601_000);
  await textOf(page.locator("body")).toBe("Your sign-in has ended. Please sign in again.");
  await page.context().setOffline(false);
  await page.waitForURL("**/login?next=*");
});

test("the shell works by keyboard, and remembers the language", async () => {
  const page = await visit();
  await page.goto(demo.origin);
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => document.activeElement.id)).toBe("main");

  await page.getByRole("button", { name: "Menu" }).press("Enter");
  const side = page.getByRole("navigation", { name: "Menu" });
  await textOf(side).toMatch(/Home(?!.*Enter Ticket)/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  expect(await side.isVisible()).toBe(false);
  await page.locator("[popovertarget=side-menu]").first().click();
  await side.getByRole("link").last().press("Tab");
  await side.waitFor({ state: "hidden" });

  await page.getByRole("link", { name: "Español" }).click();
  await page.getByRole("link", { name: "Iniciar sesión" }).click();
  await textOf(page.getByRole("heading", { level: 1 })).toBe("Iniciar sesión");
});

test("the tour signs in with one click, and each of its tickets does what it says", async () => {
  const page = await visit();
  await page.goto(`${demo.origin}/demo`);
  const copied = await page
    .locator("[data-ticket] [data-copy]")
    .evaluateAll((buttons) => buttons.map((button) => button.dataset.copy));
  await page.getByRole("button", { name: "Sign in as Sam" }).click();
  await page.getByLabel("I have a stack of tickets").check();
  for (const text of copied) {
    await page
      .getByRole("tab", { name: { 16: "Scratch ticket", 24: "Quick card", 25: "Draw ticket" }[text.length] })
      .click();
    await page.getByLabel("Ticket number").fill(text);
    await page.getByRole("button", { name: "Enter ticket" }).click();
  }
  await textOf(page.getByRole("list", { name: "Your tickets" })).toMatch(
    /game ended on.*has canceled.*could be entered until.*\+300 pending.*\+60 points.*\+10 points.*\+20 points.*\+50 points/,
  );
  // The tickets earn 220 and complete a collection worth 500. Two of them also bring a game of chance.
  const [{ won }] = await demo.rows(
    "select sum(prize)::integer as won from reveals join players on players.id = player_id where email like 'newcomer@%'",
  );
  await textOf(page.locator("players-club-points-strip").getByRole("status")).toBe(
    `${(720 + won).toLocaleString("en-US")} points +300 pending 0 tokens`,
  );
});
