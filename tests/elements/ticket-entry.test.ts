import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  fillTicket,
  recordEvents,
  signInByCookie,
  textOf,
} from "../support/browser.ts";
import { withWrongValidation } from "../support/client.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

async function openTicketEntry(prepare) {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  const events = await recordEvents(page);
  await prepare?.(page);
  await page.goto(`${demo.origin}/ticket-entry`, { waitUntil: "commit" });
  const ready = () => page.getByText("left today").waitFor();
  if (!prepare) await ready();
  return {
    page,
    player,
    events,
    ready,
    code: page.getByLabel("Ticket number"),
    enter: page.getByRole("button", { name: "Enter ticket" }),
  };
}

/** As a hand scanner or a quick typist would: Enter after each number. */
const typeTicket = (page, { code, validationCode }) => page.keyboard.type(`${code}\n${validationCode}\n`);

test("numbers are grouped as they are typed, pasted and deleted, and the caret stays put", async () => {
  const { page, code } = await openTicketEntry();
  const field = () => code.evaluate(({ value, selectionStart: at }) => `${value.slice(0, at)}|${value.slice(at)}`);
  const moveCaret = (at) => code.evaluate((input, place) => input.setSelectionRange(place, place), at);

  await code.pressSequentially("0401 2345");
  expect(await field()).toBe("0401-2345|");
  await moveCaret(2);
  await page.keyboard.type("99");
  expect(await field()).toBe("0499|-012345");
  await moveCaret(5);
  await page.keyboard.press("Backspace");
  expect(await field()).toBe("049|0-12345");
  await moveCaret(4);
  await page.keyboard.press("Delete");
  expect(await field()).toBe("0490|-2345");
  await page.keyboard.insertText("７ 7–7");
  expect(await field()).toBe("0490-777|234-5");

  await page.getByRole("tab", { name: "Scratch ticket" }).press("ArrowRight");
  await code.fill("abcde fghij1");
  expect(await field()).toBe("ABCDE-FGHIJ-1|");
  expect(await page.getByLabel("Validation number").isVisible()).toBe(false);
});

test("a malformed number is not sent, a refusal keeps the numbers, and the correction succeeds in a dialog", async () => {
  const [{ page, events, code, enter }, ticket] = [await openTicketEntry(), await demo.ticket()];
  await code.fill("12");
  await enter.click();
  await textOf(page.getByRole("alert")).toBe("Enter all 13 digits of the ticket number.");
  expect(await code.evaluate((input) => input.matches(":focus[aria-invalid=true]"))).toBe(true);

  await fillTicket(page, withWrongValidation(ticket));
  await enter.click();
  await textOf(page.getByRole("alert")).toContain("We don't recognize that ticket");
  expect((await code.inputValue()).replaceAll("-", "")).toBe(ticket.code);
  await expectAccessible(page);

  await page.getByLabel("Validation number").fill(ticket.validationCode);
  await enter.dblclick();
  await textOf(page.getByRole("dialog")).toContain("You earned 50 points!");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByText("99 tickets left today, 499 this month.").waitFor();
  expect(events()).toEqual([
    { error: { key: "ticket.malformed" } },
    { error: { key: "ticket.invalid" } },
    { "ticket-entered": { points: 50 } },
  ]);
});

test("held points get the pending dialog", async () => {
  await demo.importText("tickets", "game,ticket,validation,price\n1411,1411000000001,001,30\n");
  const { page, enter } = await openTicketEntry();
  await fillTicket(page, { code: "1411000000001", validationCode: "001" });
  await enter.click();
  await textOf(page.getByRole("dialog")).toMatch(/300 points pending.*arrive on \w+ \d+ at/);
});

test("a stack of thirty goes in by keyboard with one dialog, a running total, and the strip of another tab keeping up", async () => {
  const [{ page, code }, [first, ...rest]] = [await openTicketEntry(), await demo.tickets(30)];
  const other = await page.context().newPage();
  await other.goto(demo.origin);
  // So that only the message between tabs can explain its balance.
  await other.route("**/api/**", (route) => route.abort());

  await code.focus();
  await typeTicket(page, first);
  await page.getByRole("dialog").waitFor();
  for (const ticket of [...rest.slice(0, 10), first, ...rest.slice(10)]) await typeTicket(page, ticket);

  await page.getByText("30 tickets entered · 1,500 points").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
  await textOf(page.getByRole("alert")).toContain("You have already entered this ticket");
  await textOf(other.locator("players-club-points-strip").getByRole("status")).toContain("1,500 points");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Edit" }).click();
  expect((await code.inputValue()).replaceAll("-", "")).toBe(first.code);
});

test("a lost signal loses nothing: not an answer that never came, nor tickets typed before a reload", async () => {
  const [{ page, player, code }, tickets] = [await openTicketEntry(), await demo.tickets(4)];
  await page.getByLabel("I have a stack of tickets").check();
  await page.route("**/ticket-entries", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await code.focus();
  for (const ticket of tickets.slice(0, 3)) await typeTicket(page, ticket);
  await page.getByText("your tickets are saved").waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await page.getByText("3 tickets entered · 150 points").waitFor();

  await page.context().setOffline(true);
  await page.keyboard.press("Escape");
  await code.focus();
  await typeTicket(page, tickets[3]);
  await page.getByText("your tickets are saved").waitFor();
  await page.context().setOffline(false);
  await page.getByText("4 tickets entered · 200 points").waitFor();
  expect((await demo.balances(player)).points).toBe(200);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the form shows before any script, and keeps the text, tick and focus from then", async () => {
  const scripts = Promise.withResolvers();
  const { page, code, ready } = await openTicketEntry((each) =>
    each.route("**/*.js", (route) => scripts.promise.then(() => route.continue())),
  );
  await page.getByLabel("I have a stack of tickets").check();
  await code.pressSequentially("1401000\n");
  await textOf(page.locator("players-club-points-strip").getByRole("status")).toBe("0 points 0 tokens");

  scripts.resolve();
  await ready();
  await page.keyboard.type("123");
  expect(await code.inputValue()).toBe("1401-000123");
  expect(await page.getByLabel("I have a stack of tickets").isChecked()).toBe(true);
  expect(page.url()).toBe(`${demo.origin}/ticket-entry`);
});

test("help shows a sample of all four kinds of ticket", async () => {
  const { page } = await openTicketEntry();
  await page.getByRole("button", { name: "Find the numbers" }).click();
  const help = page.getByRole("dialog");
  for (const [name, says] of Object.entries({
    Scratch: "under the coating",
    "Fast Play": "25 letters",
    Draw: "five groups",
    "Quick Draw": "24 digits",
  })) {
    await help.getByRole("tab", { name, exact: true }).click();
    await textOf(help.getByRole("tabpanel")).toContain(says);
  }
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await textOf(page.locator("button:focus")).toBe("Find the numbers");
});

test("a locked player is told on arrival, and a flag hides the quick-card tab", async () => {
  await demo.withSettings({ "flags.QUICKCARD_V1": false, "tickets.maxTries": 1 });
  const { page, player } = await openTicketEntry();
  await demo.enter(player, withWrongValidation(await demo.ticket()));
  await page.reload();
  await textOf(page.getByRole("alert")).toMatch(/locked.*Try again at \d+:\d\d [AP]M MST/);
  expect(await page.getByRole("tab").allInnerTexts()).toEqual(["Scratch ticket", "Draw ticket"]);
});

test.each([
  ["a Wi-Fi portal's page", { contentType: "text/html", body: "<h1>Accept our terms</h1>" }],
  ["half an answer", { status: 201, contentType: "application/json", body: '{"points": 5' }],
  ["an empty answer", { body: "" }],
])("a ticket that gets %s is kept, and entered later", async (_, answer) => {
  const [{ page, enter }, ticket] = [await openTicketEntry(), await demo.ticket()];
  await page.route("**/ticket-entries", (route) => route.fulfill(answer));
  await fillTicket(page, ticket);
  await enter.click();
  await page.getByText("your tickets are saved").waitFor();
  await page.unrouteAll();
  await page.reload();
  await page.getByText("1 ticket entered · 50 points").waitFor();
});

test("help that could not load opens once the signal is back", async () => {
  const { page } = await openTicketEntry();
  const help = page.getByRole("button", { name: "Find the numbers" });
  await page.context().setOffline(true);
  await help.click();
  await textOf(page.getByRole("alert")).toContain("could not load");
  await page.context().setOffline(false);
  await help.click();
  await page.getByRole("dialog").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a first ticket entered without a signal still gets its dialog", async () => {
  const [{ page, enter }, ticket] = [await openTicketEntry(), await demo.ticket()];
  await page.context().setOffline(true);
  await fillTicket(page, ticket);
  await enter.click();
  await page.getByText("your tickets are saved").waitFor();
  await page.context().setOffline(false);
  await page.getByRole("dialog").waitFor();
});

test("a ticket that meets an outage waits, and the widget names the outage", async () => {
  const [page, player] = [await visit(), await demo.player()];
  await signInByCookie(page, demo, player);
  await page.goto(`${demo.origin}/ticket-entry`, { waitUntil: "networkidle" });
  await fillTicket(page, await demo.ticket());
  await demo.withSettings({ "outage.isOn": true });
  await page.getByRole("button", { name: "Enter ticket" }).click();
  await page.getByText("The club is temporarily unavailable").first().waitFor();
  expect(await page.getByText("No connection").count()).toBe(0);
});
