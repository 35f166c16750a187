import { expect, test } from "vitest";
import { browserForSuite, fillTicket, hostPage, signInByCookie, signInThroughWindow } from "../support/browser.ts";
import { withWrongValidation } from "../support/client.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const button = (page, name) => page.getByRole("button", { name });
const typed = async (page) => (await page.getByLabel("Ticket number").inputValue()).replaceAll("-", "");

async function openOnSite(page, player) {
  await signInByCookie(page, demo, player);
  await page.goto(`${demo.origin}/ticket-entry`);
  await page.getByText("left today").waitFor();
}

async function openAtPartner() {
  const page = await visit();
  await page.goto(await hostPage(demo, "<players-club-ticket-entry></players-club-ticket-entry>"));
  return page;
}

/** Lets the club answer such calls, and keeps the answers from the page until `release`. */
async function holdAnswer(page, url) {
  const [answered, released] = [Promise.withResolvers(), Promise.withResolvers()];
  async function hold(route) {
    const response = await route.fetch();
    answered.resolve();
    await released.promise;
    await route.fulfill({ response });
  }
  await page.route(url, hold);
  return {
    answered: answered.promise,
    async release() {
      const finished = page.waitForEvent("requestfinished", (request) => url.test(request.url()));
      released.resolve();
      await finished;
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    },
  };
}

test("a waiting ticket never goes to the next player to sign in, and is entered when its own comes back", async () => {
  const [page, [first, next], ticket] = [await visit(), await demo.players(2), await demo.ticket()];
  await openOnSite(page, first);
  await page.route("**/ticket-entries", (route) => route.abort());
  await fillTicket(page, ticket);
  await button(page, "Enter ticket").click();
  await page.getByText("your tickets are saved").waitFor();

  await signInByCookie(page, demo, next);
  await page.unrouteAll();
  await page.waitForEvent("load");
  expect((await demo.balances(next)).points).toBe(0);
  await openOnSite(page, first);
  await page.getByText("1 ticket entered · 50 points").waitFor();
});

test("a half-typed ticket comes back for its own player only", async () => {
  const [page, [first, next], ticket] = [await visit(), await demo.players(2), await demo.ticket()];
  await openOnSite(page, first);
  await fillTicket(page, ticket);
  await openOnSite(page, next);
  expect(await typed(page)).toBe("");
  await openOnSite(page, first);
  expect(await typed(page)).toBe(ticket.code);
});

test("signing out empties the form, and answers that were on their way bring nothing back", async () => {
  const [page, player, [sent, draft]] = [await openAtPartner(), await demo.player(), await demo.tickets(2)];
  await signInThroughWindow(page, button(page, "Sign in"), player);
  await page.getByText("left today").waitFor();
  const held = [await holdAnswer(page, /ticket-entries$/), await holdAnswer(page, /v1\/session$/)];
  await fillTicket(page, withWrongValidation(sent));
  await button(page, "Enter ticket").click();
  await fillTicket(page, draft);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  for (const { answered } of held) await answered;

  await button(page, "Sign out").click();
  await button(page, "Sign in").waitFor();
  for (const { release } of held) await release();
  expect([await typed(page), await page.getByLabel("Validation number").inputValue()]).toEqual(["", ""]);
  expect(await button(page, "Sign out").count()).toBe(0);
});

test("a ticket that a guest walked away from is not entered by a sign-in an hour later", async () => {
  const [page, player, ticket] = [await openAtPartner(), await demo.player(), await demo.ticket()];
  await fillTicket(page, ticket);
  const [popup] = await Promise.all([page.context().waitForEvent("page"), button(page, "Enter ticket").click()]);
  await popup.getByLabel("Email").waitFor();
  await popup.close();
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await signInThroughWindow(page, button(page, "Sign in"), player);
  await page.getByText("100 tickets left today").waitFor();
  expect(await typed(page)).toBe(ticket.code);
});
