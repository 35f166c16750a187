import { afterAll, beforeAll, expect, test } from "vitest";
import { serveExamples } from "#demo/examples/serve.mjs";
import { browserForSuite, fillTicket, signInThroughWindow, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { freePort } from "../support/ports.ts";

const demo = demoForSuite();
const visit = browserForSuite();
let examples;
beforeAll(async () => {
  examples = await serveExamples(demo.origin, await freePort());
});
afterAll(() => examples.close());

async function enterAndExpectPoints(page) {
  await signInThroughWindow(page, page.getByRole("button", { name: "Enter ticket" }), await demo.player());
  await textOf(page.locator("output")).toBe("50");
}

test.each(["html", "vue"])("the %s example enters a ticket and hears of it", async (name) => {
  const page = await visit();
  await page.goto(`${examples.origin}/${name}`);
  await fillTicket(page, await demo.ticket());
  if (name === "vue") {
    await page.getByLabel("Dark").check();
    await page.locator("[data-theme=dark]").waitFor();
  }
  await enterAndExpectPoints(page);
});

test("the React example shows its widget before any script runs, and keeps what was typed meanwhile", async () => {
  const page = await visit();
  const complaints = [];
  page.on(
    "console",
    (message) => /hydrat|React/i.test(message.text()) && message.type() === "error" && complaints.push(message.text()),
  );
  const scripts = Promise.withResolvers();
  await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto(`${examples.origin}/react`, { waitUntil: "commit" });

  const ticket = await demo.ticket();
  await fillTicket(page, ticket);
  const widget = page.locator("players-club-ticket-entry");
  const field = await page.getByLabel("Validation number").elementHandle();
  const before = await widget.boundingBox();
  expect(await widget.evaluate((element) => element.matches(":defined"))).toBe(false);

  scripts.resolve();
  await expect.poll(() => page.getByLabel("Ticket number").inputValue()).toContain("-");
  expect(await field.evaluate((input) => [input.matches(":focus"), input.value])).toEqual([
    true,
    ticket.validationCode,
  ]);
  expect(await widget.boundingBox()).toEqual(before);
  await enterAndExpectPoints(page);
  expect(complaints).toEqual([]);
});
