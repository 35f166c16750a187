import { hash } from "node:crypto";
import { sandboxMerchant } from "#demo/nuvei/merchant.ts";
import { TEST_CARDS } from "#demo/nuvei/payments.ts";
import { orderPath } from "#shared/rules/store-paths.ts";
import { checkIn } from "./location.ts";

export const BILLING = {
  firstName: "Pat",
  lastName: "Billing",
  birthDate: "1980-02-03",
  phone: "(602) 555-0188",
  address: { address1: "7 Invoice Lane", city: "Tucson", state: "AZ", country: "US", zipCode: "85701" },
};

/** The standard bundles' ids, by their price in dollars. */
export const BUNDLE = { 5: 1, 10: 2, 20: 3, 50: 4 };

export const placeOrder = (node, { token }, dollars = 5, quantity = 1, { body, ...options } = {}) =>
  node.api("POST /orders", {
    token,
    body: { items: [{ bundleId: BUNDLE[dollars], quantity }], billing: BILLING, ...body },
    ...options,
  });

export const statusOf = async (node, player, { id }) => (await node.api(`GET /me/orders/${id}`, player)).body.status;

/** Submits the provider's page, and stops short of the return to the club. Resolves to the address of that return. */
export async function payWith({ paymentUrl }, card = "approve") {
  const body = new URLSearchParams({ number: TEST_CARDS[card] });
  return new URL((await fetch(paymentUrl, { method: "POST", body, redirect: "manual" })).headers.get("location"));
}

/** An order that the sandbox provider has been paid for. */
export async function purchase(demo, player, dollars, card) {
  const { body: order } = await placeOrder(demo, player, dollars);
  await payWith(order, card);
  return order;
}

let lastPayment = 900_000;

/** A notification, signed after the changes are made. */
export function signedNotice(demo, order, changes = {}, secret = sandboxMerchant(demo).secret) {
  const fields = {
    totalAmount: (order.totalCents / 100).toFixed(2),
    currency: "USD",
    responseTimeStamp: "2027-01-02.10:11:12",
    PPP_TransactionID: String(++lastPayment),
    Status: "APPROVED",
    productId: order.id,
    transactionType: "Sale",
    TransactionID: `811000000000${lastPayment}`,
    ...changes,
  };
  return { ...fields, advanceResponseChecksum: hash("sha256", secret + Object.values(fields).slice(0, 6).join("")) };
}

export async function deliver(node, fields) {
  const body = new URLSearchParams(fields);
  const response = await fetch(`${node.origin}/api/v1/payment-notices`, { method: "POST", body });
  return { status: response.status, body: await response.json() };
}

/** Verifies a player, gives them a location pass, and puts the $5 bundle in their cart. */
export async function readyToBuy(demo, player) {
  await demo.rows("update players set verified_at = registered_at where id = $1", [player.id]);
  await checkIn(demo, player);
  await demo.api("PUT /me/cart", { ...player, body: { items: [{ bundleId: BUNDLE[5], quantity: 1 }] } });
}

export async function orderAddress(demo, player) {
  await readyToBuy(demo, player);
  return orderPath((await purchase(demo, player, 5)).id);
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** In the store: 100 points become 10 tokens. */
export async function convertPoints(page) {
  await press(page, "Convert points");
  await press(page, "Convert");
  await page.getByRole("heading", { name: "10 tokens added" }).waitFor();
  await press(page, "Done");
}

/** On billing, once its address is filled in. By keyboard, since Chromium can send a click to a new frame's parent. */
export async function payInFrame(page, card = "approve") {
  await press(page, /^Proceed to pay/);
  const number = page.frameLocator("dialog iframe").getByLabel("Card number");
  await number.fill(TEST_CARDS[card]);
  await number.press("Enter");
}

export async function tickHomeAddress(page) {
  await page.getByLabel("Use my home address").click();
  await page.getByRole("checkbox", { checked: true }).waitFor();
}

/** From the store to the success page: $5 buys 5,000 tokens. The player is verified, and their browser is in Phoenix. */
export async function buyBundle(page) {
  await press(page, "Add Token Stack");
  await press(page, "Check out");
  await tickHomeAddress(page);
  await payInFrame(page);
  await page.getByRole("heading", { name: "Payment successful" }).waitFor();
}
