import { expect, test } from "vitest";
import { decideDocument, listDocuments } from "#server/features/identity/index.ts";
import { SANDBOX_DIGITS } from "#shared/rules/identity-sandbox.ts";
import { browserForSuite, expectAccessible, signInByCookie, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { identityCalls, samplePhoto } from "../support/identity.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const heading = (scope, name) => scope.getByRole("heading", { name }).waitFor();

async function playerAt(path, prepare) {
  const [page, player] = [await visit(), await demo.player()];
  await prepare?.(identityCalls(demo, player));
  await signInByCookie(page, demo, player);
  await page.goto(demo.origin + path);
  return page;
}

test("from the profile, a player gets past an outage and a failure, and loses the badge with a new name", async () => {
  const page = await playerAt("/settings/profile");
  const [dialog, badge] = [page.getByRole("dialog"), page.locator(".identity-badge")];
  await textOf(badge).toBe("Not verified");
  await press(page, "Verify");
  await dialog.getByLabel("Last 4 digits of SSN").fill("12");
  await press(dialog, "Verify");
  await textOf(dialog.getByRole("alert")).toContain("exactly 4 digits");
  await expectAccessible(page);

  await dialog.getByLabel("Demo only").selectOption({ label: "Provider is down" });
  await dialog.getByLabel("Last name").fill("Corrected");
  await press(dialog, "Verify");
  await textOf(dialog.getByRole("alert")).toContain("This did not use an attempt");
  await dialog.getByLabel("Demo only").selectOption({ label: "Fail" });
  await press(dialog, "Verify");
  await textOf(dialog).toContain("You have 2 attempts left");
  await press(dialog, "Try again");
  expect(await dialog.getByLabel("Last name").inputValue()).toBe("Corrected");
  expect(await dialog.getByLabel("Last 4 digits of SSN").inputValue()).toBe("");
  await press(dialog, "Verify");
  await heading(dialog, "You are verified");
  await Promise.all([page.waitForEvent("load"), press(dialog, "Continue")]);

  await textOf(badge).toBe("Verified");
  await press(page, "Edit");
  await press(dialog, "Continue");
  await page.getByLabel("Last name").fill("Married");
  await press(page, "Save");
  await textOf(badge).toBe("Not verified");
});

test("out of attempts, a player fails a scan, sends a photo, and goes on once staff approve", async () => {
  const page = await playerAt("/verify?next=/ticket-entry", async (player) => {
    for (let count = 0; count < 3; count++) await player.check(SANDBOX_DIGITS.fail);
  });
  const comeBack = () => page.evaluate(() => dispatchEvent(new Event("focus")));
  await press(page, "Scan my ID now");
  const [scan] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Open the scan page" }).click(),
  ]);
  await press(scan, "The scan fails");
  await textOf(scan.locator("main")).toContain("The club has been told");
  await comeBack();
  await heading(page, "We could not verify your ID");

  await press(page, "Send a photo to our staff");
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "id.jpg", mimeType: "image/jpeg", buffer });
  await choose(Buffer.from("not a picture"));
  await press(page, "Send photo");
  await textOf(page.getByRole("alert")).toMatch(/JP/);
  await choose(await samplePhoto());
  await expectAccessible(page);
  await press(page, "Send photo");
  await heading(page, "We are reviewing your ID");

  const { items } = await listDocuments(demo.club, { page: 0, size: 100 });
  await decideDocument(demo.club, items.at(-1).id, { status: "passed" }, "test");
  await comeBack();
  await press(page, "Continue");
  await page.waitForURL("**/ticket-entry");
});
