import { expect, test } from "vitest";
import { TEST_CARDS } from "#demo/nuvei/payments.ts";
import { browserForSuite, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { keyboardOn } from "../support/keyboard.ts";
import { locatedAt, PHOENIX } from "../support/location.ts";
import { revealPlay } from "../support/lounge.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("by keyboard alone, a player signs in, enters a ticket, redeems, plays and buys", async () => {
  const [player, ticket] = [await demo.player({ points: 400, tokens: 20, verified: true }), await demo.ticket()];
  const page = await visit(locatedAt(PHOENIX));
  const { press, submit, follow } = keyboardOn(page);
  const push = (name) => press(page.getByRole("button", { name, exact: true, disabled: false }));
  const dialog = page.getByRole("dialog");

  await page.goto(`${demo.origin}/ticket-entry`);
  await submit({ Email: player.email, Password: player.password });
  await submit({ "Ticket number": ticket.code, "Validation number": ticket.validationCode });
  await textOf(dialog).toContain("You earned 50 points");
  await page.keyboard.press("Escape");

  await page.goto(`${demo.origin}/rewards?type=COUPON`);
  await follow("Free $2 Scratcher");
  await push("Redeem");
  await push("Confirm");
  await page.getByRole("img", { name: /^Barcode/ }).waitFor();
  await push("Done");

  await page.goto(`${demo.origin}/lucky-lounge/game/CORGICASH`);
  await push("Play for 20 tokens");
  await revealPlay(page);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "hidden" });
  const { tokens } = await demo.balances(player);

  await follow("Buy tokens");
  await push("Add Token Stack");
  await push("Check out");
  await press(page.getByLabel("Use my home address"), "Space");
  await page.getByRole("checkbox", { checked: true }).waitFor();
  await push(/^Proceed to pay/);
  await submit({ "Card number": TEST_CARDS.approve }, page.frameLocator("dialog iframe"));
  await page.getByRole("heading", { name: "Payment successful" }).waitFor();
  expect(await demo.balances(player)).toMatchObject({ points: 50, tokens: tokens + 5000 });
});
