import { expect, test } from "vitest";
import { browserForSuite, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";
import { LOOPBACK_ALLOWED, startReceiver, verified, withStatus } from "../support/webhooks.ts";

const demo = demoForSuite("PostgreSQL", LOOPBACK_ALLOWED);
const visit = browserForSuite();
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("an admin adds a webhook, sees a test fail, resends it, and removes the webhook", async () => {
  const [page, receiver] = [await visit(), await startReceiver(withStatus(500))];
  const dialog = page.getByRole("dialog");
  async function act(name) {
    await button(page, name).click();
    await button(dialog, name).click();
  }
  await signInAsStaff(page, demo, "admin");
  await openConsole(page, demo, "/staff/webhooks");
  await button(page, "Add a webhook").click();
  await dialog.getByLabel("Name").fill("Customer records");
  await dialog.getByLabel("Address").fill(receiver.url);
  await expectAccessible(page);
  await button(dialog, "Save").click();
  const secret = await dialog.getByText(/^whsec_/).innerText();
  await button(dialog, "I have saved it").click();

  await page.getByRole("link", { name: "Customer records" }).click();
  await act("Send a test");
  await textOf(dialog).toMatch(/Not delivered.*The receiver answered 500/);
  await button(dialog, "Close").click();
  await textOf(page.getByRole("table")).toContain("Failed");
  await expectAccessible(page);

  receiver.answer = withStatus(200);
  await act("Resend");
  await textOf(dialog).toMatch(/^Delivered.*The receiver answered 200/);
  expect(verified(secret, receiver.requests[1]).type).toBe("webhook.test");
  await button(dialog, "Close").click();
  await act("Remove");
  await page.getByText("No system is being told yet.").waitFor();
}, 60_000);
