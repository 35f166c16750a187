import { expect, test } from "vitest";
import {
  browserForSuite,
  expectAccessible,
  hostPage,
  recordEvents,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { locatedAt, PHOENIX } from "../support/location.ts";
import {
  buyBundle,
  convertPoints,
  deliver,
  payInFrame,
  readyToBuy,
  signedNotice,
  tickHomeAddress,
} from "../support/store.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function open(path, player) {
  const page = await visit(locatedAt(PHOENIX));
  await signInByCookie(page, demo, player);
  await page.goto(demo.origin + path);
  return page;
}

test("a player converts points with the slider, sets a limit, and buys within it", async () => {
  const player = await demo.player({ verified: true, points: 450 });
  const page = await open("/lucky-lounge/store", player);
  await button(page, "Convert points").click();
  await page.getByRole("slider").press("End");
  await textOf(page.getByRole("dialog")).toContain("400 points You get 40 tokens");
  await expectAccessible(page);
  await button(page, "Convert").click();
  await button(page, "Done").click();
  await textOf(page.locator(".balance")).toContain("40 tokens");

  await page.getByRole("link", { name: "Set your own limits" }).click();
  await page.getByLabel("Weekly limit").fill("$8");
  await button(page, "Save").click();
  await page.getByText("Your limits have been saved.").waitFor();
  await page.goto(`${demo.origin}/lucky-lounge/store`);
  await button(page, "Add Token Pouch").click();
  await button(page, "Check out").click();
  await textOf(page.getByRole("alert")).toContain("weekly purchase limit. You can spend $8 more");

  await page.reload();
  await button(page, "Remove Token Pouch").click();
  await buyBundle(page);
  expect(await demo.balances(player)).toMatchObject({ points: 50, tokens: 5040 });
  await page.getByRole("link", { name: "Back to the store" }).click();
  await textOf(page.locator(".cart")).toContain("Your cart is empty. Add a bundle to begin. You can spend $3 more");
});

test("checkout needs verification, billing asks before it replaces an address, and a declined card leads back to the same cart", async () => {
  const player = await demo.player();
  const page = await open("/lucky-lounge/store-billing", player);
  expect(new URL(page.url()).pathname).toBe("/lucky-lounge/store");
  await button(page, "Add Token Stack").click();
  await button(page, "Check out").click();
  await page
    .getByRole("dialog")
    .getByRole("heading", { name: /verify/i })
    .waitFor();
  await readyToBuy(demo, player);
  await page.goto(`${demo.origin}/lucky-lounge/store-billing`);
  const [street, box] = [page.getByRole("textbox", { name: "Billing address" }), page.getByRole("checkbox")];

  await tickHomeAddress(page);
  await street.fill("7 Invoice Lane");
  await box.click();
  await button(page, "Replace").click();
  await expect.poll(() => street.inputValue()).toBe("100 Sample Trail");
  await page.getByRole("checkbox", { checked: true }).click();
  await expect.poll(() => street.inputValue()).toBe("");
  await button(page, /^Proceed to pay/).click();
  await page.getByText("Please enter a valid billing address").waitFor();

  await tickHomeAddress(page);
  await payInFrame(page, "decline");
  await page.getByText("Your payment did not go through.").waitFor();
  await textOf(page.locator(".cart")).toContain("1 bundle");
  expect((await demo.balances(player)).tokens).toBe(0);
});

test("status=OK in the frame credits nothing: the success page waits for the provider's notice", async () => {
  const player = await demo.player();
  await readyToBuy(demo, player);
  const page = await open("/lucky-lounge/store-billing", player);
  await tickHomeAddress(page);
  async function returnWith(query) {
    await button(page, /^Proceed to pay/).click();
    await page.frameLocator("iframe").getByLabel("Card number").waitFor();
    if (query === "status=OK") await expectAccessible(page);
    await page.locator("iframe").evaluate((frame, src) => frame.setAttribute("src", src), `store/pay?${query}`);
  }
  await returnWith("status=FAIL&Error=Invalid+checksum");
  await page.getByText("Invalid billing information provided").waitFor();
  await returnWith("status=OK");
  await page.getByRole("heading", { name: "Confirming your payment" }).waitFor();
  expect((await demo.balances(player)).tokens).toBe(0);

  const { items } = (await demo.api("GET /me/orders", player)).body;
  expect(items).toHaveLength(1);
  await deliver(demo, signedNotice(demo, items[0]));
  await page.getByRole("heading", { name: "Payment successful" }).waitFor();
});

test("without the flag, Coming Soon covers the bundles, and points still convert", async () => {
  await demo.withSettings({ "flags.LL_PAYMENT_ENABLED": false });
  const page = await open("/lucky-lounge/store", await demo.player({ points: 100 }));
  await page.getByText("Coming Soon").waitFor();
  expect([await page.locator(".cart").count(), await page.locator("ul[inert] li").count()]).toEqual([0, 4]);
  await convertPoints(page);
});

test("on a partner's page, a guest's choice survives sign-in, and billing and payment open on the club's origin", async () => {
  const player = await demo.player({ verified: true, points: 100 });
  const page = await visit(locatedAt(PHOENIX));
  const events = await recordEvents(page);
  const tag = "<players-club-store-checkout></players-club-store-checkout>";
  await page.goto(await hostPage(demo, tag, { scopes: ["store", "balances"] }));
  await signInThroughWindow(page, button(page, "Add Token Pouch"), player);
  await textOf(page.locator(".cart")).toContain("11,000 tokens");
  await convertPoints(page);

  const [popup] = await Promise.all([page.context().waitForEvent("page"), button(page, "Check out").click()]);
  await tickHomeAddress(popup);
  expect(new URL(popup.url()).origin).toBe(demo.origin);
  await payInFrame(popup);
  await button(popup, "Close this window").waitFor();
  await page.getByText("Thank you! 11,000 tokens were added").waitFor();
  await textOf(page.locator(".balance")).toContain("11,010 tokens");
  expect(events()).toEqual([
    { "points-converted": { points: 100, tokens: 10 } },
    { "tokens-purchased": { tokens: 11_000, totalCents: 1000 } },
  ]);

  const answers = await page.evaluate(async (club) => {
    const { accessToken } = JSON.parse(localStorage["players-club:tokens"]);
    const ask = (path) => fetch(`${club}/api/v1/me/${path}`, { headers: { authorization: `Bearer ${accessToken}` } });
    const asked = await Promise.allSettled(["cart", "billing", "orders", "purchase-limits"].map(ask));
    return asked.map(({ value }) => Boolean(value?.ok));
  }, demo.origin);
  expect(answers).toEqual([true, false, false, false]);
});
