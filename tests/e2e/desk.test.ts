import { expect, test } from "vitest";
import { QUEUE_CALLS } from "#shared/contracts/desk-queues.ts";
import { browserForSuite, DESKTOP, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const MARKUP = "<img src=x onerror=alert(1)>";

async function consoleOf(role, path, options) {
  const page = await visit(options);
  await signInAsStaff(page, demo, role);
  await openConsole(page, demo, path);
  return page;
}

/** Presses a button, fills in its dialog, and confirms. */
async function act(within, name, fields = {}) {
  await within.getByRole("button", { name, exact: true }).click();
  const dialog = within.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByRole("button", { name, exact: true }).click();
  await dialog.waitFor({ state: "detached" });
}

test("support finds a ticket's player, and a large adjustment is applied once a colleague approves", async () => {
  const [player, ticket] = [await demo.player(), await demo.ticket()];
  await demo.enter(player, ticket);
  await demo.rows("update players set last_name = $1 where id = $2", [MARKUP, player.id]);
  const page = await consoleOf("support", "/staff/tickets");
  await page.getByLabel("Ticket number").fill(ticket.code);
  await page.getByRole("button", { name: "Find ticket" }).click();
  await page.getByRole("link", { name: `Player ${player.id}` }).click();
  await page.getByRole("heading", { name: `Sandbox ${MARKUP}` }).waitFor();
  await act(page, "Adjust a balance", { Amount: "2000", Reason: MARKUP });
  await textOf(page.getByRole("row", { name: "Adjustment of +2,000 points" })).toContain(`Awaits approval ${MARKUP}`);
  await expectAccessible(page);

  const colleague = await consoleOf("support", "/staff/queues/adjustments", { viewport: DESKTOP });
  await act(colleague.getByRole("row", { name: player.email }), "Approve");
  await openConsole(colleague, demo, "/staff/players");
  await colleague.getByLabel("Email, name, phone or number").fill(player.email);
  await colleague.getByRole("link", { name: `Sandbox ${MARKUP}` }).click();
  await textOf(colleague.getByRole("main")).toContain("Points 2,050");
  expect(await colleague.locator("main img").count()).toBe(0);
});

test("every queue opens on a phone, and shows markup in names as text", async () => {
  await demo.rows("update players set last_name = $1", [MARKUP]);
  await demo.rows("update feedback set subject = $1, message = $1", [MARKUP]);
  await demo.rows("update uploads set title = $1", [MARKUP]);
  const page = await consoleOf("admin", "/staff/queues");
  for (const queue of Object.keys(QUEUE_CALLS)) {
    await openConsole(page, demo, `/staff/queues/${queue}`);
    await page.locator("tbody tr").first().waitFor();
    // The others are the plain table, which is checked with the console's own pages.
    if (["feedback", "photos", "claims"].includes(queue)) await expectAccessible(page);
    expect(await page.locator("img[src=x]").count()).toBe(0);
  }
});
