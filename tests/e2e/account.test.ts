import { afterAll, beforeAll, expect, test } from "vitest";
import { unsubscribePath } from "#server/features/mail/unsubscribe.ts";
import {
  browserForSuite,
  expectAccessible,
  fillSignIn,
  fillTicket,
  hostPage,
  ignoreIfClosed,
  signInByCookie,
  textOf,
} from "../support/browser.ts";
import { sampleDatabase } from "../support/databases.ts";
import { startDemoHere } from "../support/demo.ts";
import { GOOD_PASSWORD, inviteCodeOf, newEmail } from "../support/joining.ts";
import { hydrated, keyboardOn } from "../support/keyboard.ts";
import { linkIn, startSmtp } from "../support/smtp.ts";

let [smtp, demo] = [];
beforeAll(async () => {
  smtp = await startSmtp();
  demo = await startDemoHere({ ...(await sampleDatabase("PostgreSQL")), SMTP_URL: smtp.url });
});
afterAll(() => demo.stop().then(smtp.stop));
const visit = browserForSuite();

const field = (page, label) => page.getByLabel(label, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.id);
const told = (page, words) => textOf(page.locator("#message-bar")).toContain(words);

async function signedIn(path, options) {
  const [page, player] = [await visit(), await demo.player(options)];
  await signInByCookie(page, demo, player);
  await page.goto(demo.origin + path);
  await hydrated(page);
  return { page, player };
}

test("on a phone, by keyboard alone: join by invite, enter a ticket, change email and password, leave and return", async () => {
  const inviter = await demo.player();
  const [email, secondEmail, ticket] = [newEmail(), newEmail(), await demo.ticket()];
  const page = await visit();
  const { press, type, submit, follow } = keyboardOn(page);

  await page.goto(`${demo.origin}/register/${await inviteCodeOf(demo, inviter)}`);
  await type({ "First name": "Noor", "Last name": "O’Sample", "Date of birth": "04121990", Email: email });
  await submit({ Password: GOOD_PASSWORD, "Confirm password": GOOD_PASSWORD });
  await expect.poll(() => focused(page)).toBe("acceptsTerms");
  await expectAccessible(page);
  await page.keyboard.press("Space");
  await press(button(page, "Next"));
  await type({ "Mobile phone": "602.555.0142", "Home address": "1 Sample Way", City: "Mesa", State: "Ariz" });
  await expectAccessible(page);
  await submit({ "ZIP code": "85201" });
  await heading(page, "Verify your account");
  await expectAccessible(page);

  await page.goto(linkIn(await smtp.waitFor(email, /Activate/)));
  await textOf(page.getByRole("main")).toContain("100 points are already waiting");
  await follow("Sign in");
  await submit({ Email: email, Password: GOOD_PASSWORD });
  await page.waitForURL(`${demo.origin}/`);
  await press(page.getByRole("main").locator("a[href='/ticket-entry']:visible").first());
  await submit({ "Ticket number": ticket.code, "Validation number": ticket.validationCode });
  await textOf(page.locator("players-club-points-strip [data-root]")).toContain("150");
  expect((await demo.balances(inviter)).points).toBe(100);

  await page.goto(`${demo.origin}/settings/account-security`);
  await follow("Change Email");
  await submit({ "New email": secondEmail });
  await submit({ "Current password": GOOD_PASSWORD });
  await heading(page, "Check your new mailbox");
  await page.goto(linkIn(await smtp.waitFor(secondEmail)));
  await press(button(page, "Confirm"));
  await told(page, "Your email has been updated");
  await smtp.waitFor(email, /address was changed/);

  const [second, third] = ["Second#Bloom8", "Third#Bloom9"];
  await follow("Change Password");
  await submit({ "Current password": GOOD_PASSWORD, "New password": second, "Confirm password": second });
  await told(page, "Your password has been updated successfully");
  await follow("Deactivate Account");
  await press(button(page, "Deactivate my account"));
  await press(button(page, "Deactivate"));
  await told(page, "Your account has been deactivated");

  await page.goto(`${demo.origin}/login`);
  await submit({ Email: secondEmail, Password: second });
  await press(button(page, "Reactivate"));
  await heading(page, "Reactivation email sent");
  await expectAccessible(page);
  await page.goto(linkIn(await smtp.waitFor(secondEmail, /Reactivate/)));
  await submit({ Password: third, "Confirm password": third });
  await heading(page, "Your account is active again");
  await follow("Sign in");
  await submit({ Email: secondEmail, Password: third });
  await textOf(page.locator("players-club-points-strip [data-root]")).toContain("150");
}, 90_000);

test("a guest joins in a partner's window, activates in another tab, comes back to their ticket, and later withdraws", async () => {
  const page = await visit();
  const email = newEmail();
  await page.goto(await hostPage(demo, "<players-club-ticket-entry></players-club-ticket-entry>"));
  await fillTicket(page, await demo.ticket());
  const opened = page.context().waitForEvent("page");
  await button(page, "Enter ticket").click();
  const popup = await opened;
  await popup.getByRole("link", { name: "Register" }).click();
  const typed = { "First name": "Ada", "Last name": "Sample", "Date of birth": "1980-01-31", Email: email };
  for (const [label, text] of Object.entries({ ...typed, Password: "Password1!", "Confirm password": GOOD_PASSWORD })) {
    await field(popup, label).fill(text);
  }
  await popup.getByLabel("I accept").check();
  await field(popup, "Confirm password").fill("Password1!");
  await button(popup, "Next").click();
  await textOf(popup.getByRole("alert")).toContain("too common");
  expect([await focused(popup), await field(popup, "Email").inputValue()]).toEqual(["password", email]);
  for (const label of ["Password", "Confirm password"]) await field(popup, label).fill(GOOD_PASSWORD);
  await button(popup, "Next").click();
  await field(popup, "City").fill("Half an address");
  await button(popup, "Skip & Register").click();
  await heading(popup, "Verify your account");

  const tab = await page.context().newPage();
  await tab.goto(linkIn(await smtp.waitFor(email)));
  await told(popup, "Your user account has been activated");
  await fillSignIn(popup.getByRole("main"), { email, password: GOOD_PASSWORD });
  await button(popup, "Allow").click({ noWaitAfter: true }).catch(ignoreIfClosed(popup));
  await textOf(page.getByRole("dialog")).toContain("50");

  await tab.goto(`${demo.origin}/settings/account-security/devices`);
  await expectAccessible(tab);
  await tab.getByRole("button", { name: /Sign out.*127\.0\.0\.1/ }).click();
  await textOf(tab.getByRole("main")).toContain("You have not allowed any");
  expect(await demo.rows("select from partner_grants")).toEqual([]);
});

test("a forgotten password is reset from its mail", async () => {
  const [page, { email }] = [await visit(), await demo.player()];
  await page.goto(`${demo.origin}/forgot-password`);
  expect(await button(page, "Send reset link").isDisabled()).toBe(true);
  await field(page, "Email").fill(email);
  await button(page, "Send reset link").click();
  await textOf(page.locator("#asked-email")).toBe(email);

  const link = linkIn(await smtp.waitFor(email));
  await page.goto(link);
  for (const label of ["Password", "Confirm password"]) await field(page, label).fill(GOOD_PASSWORD);
  await expectAccessible(page);
  await button(page, "Save").click();
  await heading(page, "Your password has been reset");
  await page.goto(link);
  await textOf(page.getByRole("main")).toContain("Password reset key is invalid.");
  await page.goto(`${demo.origin}/reset/finish`);
  expect(page.url()).toBe(`${demo.origin}/`);
});

test("a verified profile is locked until Edit, warns of unsaved changes, and saves only what is valid", async () => {
  const { page, player } = await signedIn("/settings/profile", { verified: true });
  expect(await field(page, "City").isDisabled()).toBe(true);
  await button(page, "Edit").click();
  await button(page, "Continue").click();
  await field(page, "Country").selectOption("Mexico");
  await textOf(page.getByRole("main")).toContain("To save, fill in");
  expect(await button(page, "Save").isDisabled()).toBe(true);
  await field(page, "State").selectOption("Sonora");

  const warned = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.getByRole("link", { name: "Settings" }).click({ noWaitAfter: true });
  expect(await warned).toBe("beforeunload");
  await button(page, "Save").click();
  await told(page, "Your profile has been updated");
  expect((await demo.api("GET /me/profile", player)).body).toMatchObject({
    verified: false,
    gender: "NEUTRAL",
    homeAddress: { country: "MX", state: "SON", city: "Phoenix" },
  });
});

test("the preference tree saves, and the link in a message turns it all off", async () => {
  const { page, player } = await signedIn("/settings/preferences");
  const topics = async () => (await demo.api("GET /me/preferences", player)).body.topics;
  await page.getByLabel("All emails").check();
  await page.getByLabel("Big jackpots").selectOption("No Alert Selected");
  await page.getByRole("switch", { name: "News and promotions" }).uncheck();
  expect(await page.getByLabel("All emails").isChecked()).toBe(false);
  await button(page, "Save").click();
  await expect.poll(topics).toEqual(["DRAW_ALERTS", "WINNING_NUMBERS", "DRAWING_RESULTS"]);

  await told(page, "updated");
  await page.goto(demo.origin + unsubscribePath(demo.club, player.id));
  await button(page, "Unsubscribe").click();
  await heading(page, "You are unsubscribed");
  expect(await topics()).toEqual([]);
});

test("a player takes a break, downloads their data and erases it", async () => {
  const { page, player } = await signedIn("/settings/take-a-break");
  await field(page, "Length of break").selectOption("14 days");
  await button(page, "Start my break").click();
  await heading(page, "Stop for 14 days?");
  await button(page, "Yes, start now").click();
  await textOf(page.getByRole("main")).toContain("You are taking time away until");

  await page.goto(`${demo.origin}/settings/your-data`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain(player.email);
  await button(page, "Erase my data").click();
  const { submit } = keyboardOn(page);
  await submit({ "Current password": "wrong" });
  await textOf(page.getByRole("alert")).toBe("Invalid Password");
  await expectAccessible(page);
  await field(page, "Current password").fill(player.password);
  await button(page, "Erase").click();
  await told(page, "your data has been erased");
});

test("an invitation tells a member that it is for new customers", async () => {
  const { page } = await signedIn("/register/ANYCODE");
  await heading(page, "Sorry, this invitation is valid for only new customers");
});
