import { expect, test } from "vitest";
import { consolePages, pagePath } from "#site/staff/pages.ts";
import { browserForSuite, DESKTOP, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { codeFor, openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();

/** Pages that one module serves differ only in their words, so one stands for them all. */
const distinctPages = Object.values(
  Object.groupBy(Object.keys(consolePages), (name) => consolePages[name].load.toString()),
).map(([name]) => name);

test.each(distinctPages)("the console's %s page opens on a phone, and is accessible", async (name) => {
  const page = await visit();
  const failed = [];
  page.on("response", (response) => response.status() >= 400 && failed.push(response.url()));
  await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, pagePath(name));
  await expectAccessible(page);
  expect(failed).toEqual([]);
});

test("an admin invites a colleague, who sets up two-step sign-in and sees only their role's pages", async () => {
  const admin = await visit({ viewport: DESKTOP });
  await admin.goto(`${demo.origin}/demo`);
  await admin.getByRole("button", { name: "Admin" }).click();
  await admin.getByRole("main").getByRole("link", { name: "Staff", exact: true }).click();
  await admin.getByRole("button", { name: "Invite a colleague" }).click();
  const dialog = admin.getByRole("dialog");
  await dialog.getByLabel("Email").fill("kit@staff.example");
  await dialog.getByRole("button", { name: "Invite a colleague" }).click();
  await dialog.getByText("Fill this in.").waitFor();
  await dialog.getByLabel("Role").selectOption("Marketing");
  await dialog.getByRole("button", { name: "Invite a colleague" }).click();
  await textOf(admin.getByRole("row", { name: "kit@" })).toContain("Marketing Invited");

  await expect.poll(() => demo.mailTo("kit@staff.example")).toHaveLength(1);
  const page = await visit();
  await page.goto(/http\S+accept#\S+/.exec((await demo.mailTo("kit@staff.example"))[0].text)[0]);
  const secret = (await page.locator(".authenticator code").innerText()).replaceAll(" ", "");
  await expectAccessible(page);
  const name = "<img src=x onerror=alert(1)>";
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill("Tall-cactus-41");
  await page.getByLabel("Code", { exact: true }).fill(codeFor({ secret }, 0));
  await page.getByRole("button", { name: "Finish and sign in" }).click();
  const recoveryCode = await page.getByRole("listitem").first().innerText();
  await page.getByRole("button", { name: "I have saved them" }).click();
  await page.getByRole("heading", { name: `Welcome, ${name}` }).waitFor();
  expect(await page.locator("a[href='/staff/members']").count()).toBe(0);
  expect((await page.goto(`${demo.origin}/staff/members`)).status()).toBe(403);

  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.waitForURL("**/staff/sign-in");
  await page.goto(`${demo.origin}/staff/account`);
  await page.getByLabel("Email").fill("kit@staff.example");
  await page.getByLabel("Password").fill("Tall-cactus-41");
  await page.getByLabel("Code").fill(recoveryCode);
  await page.getByRole("button", { name: "Sign in" }).click();
  await textOf(page.getByRole("main")).toContain("Recovery codes left 7");

  await openConsole(admin, demo, "/staff/audit?q=kit@");
  await textOf(admin.getByRole("row").nth(1)).toContain(`${name} kit@staff.example Signed in`);
});

test("a sign-in that ends while a form is open is renewed in place, and the form is then sent", async () => {
  const page = await visit();
  const admin = await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, "/staff/members?q=late@");
  await page.getByRole("button", { name: "Invite a colleague" }).click();
  await page.getByRole("dialog").getByLabel("Email").fill("late@staff.example");
  await page.getByRole("dialog").getByLabel("Role").selectOption("Support");
  await demo.api("DELETE /staff/session", admin);
  await page.getByRole("dialog").getByRole("button", { name: "Invite a colleague" }).click();

  const again = page.getByRole("dialog", { name: "Your sign-in has ended" });
  await again.getByLabel("Password").fill(admin.password);
  await again.getByLabel("Code").fill(codeFor(admin));
  await again.getByRole("button", { name: "Sign in" }).click();
  await textOf(page.getByRole("row", { name: "late@" })).toContain("Support Invited");
});
