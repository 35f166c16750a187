import { hash } from "node:crypto";
import { sandboxMerchant } from "#demo/nuvei/merchant.ts";
import { TEST_CARDS } from "#demo/nuvei/payments.ts";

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
export function signedNotice(demo, order, changes = {}, secret = sandboxMerchant(demo.club.config).secret) {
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
