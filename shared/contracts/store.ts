import { z } from "zod";
import { MAX_BUNDLE_QUANTITY } from "../rules/cart.ts";
import { phoneDigits } from "../rules/phone.ts";
import { LIMIT_PERIODS, MAX_LIMIT_CENTS } from "../rules/purchase-limits.ts";
import type { CallContracts } from "./call.ts";
import { databaseInteger, day, instant, listOf, localised, paging, wording } from "./fields.ts";
import { image } from "./form-fields.ts";
import { address, person } from "./person.ts";

/** A bundle as staff write it. */
export const bundleDraft = z
  .strictObject({
    state: z.enum(["draft", "published"]).default("draft"),
    title: wording(40),
    tokens: z.int().min(1).max(100_000_000),
    priceCents: z.int().min(50).max(MAX_LIMIT_CENTS),
    imageUrl: image.nullable().default(null),
    startsAt: instant.nullable().default(null),
    endsAt: instant.nullable().default(null),
  })
  .refine(({ startsAt, endsAt }) => !startsAt || !endsAt || Date.parse(startsAt) < Date.parse(endsAt), {
    path: ["endsAt"],
    error: "Must be after the start",
  });
export type BundleDraft = z.input<typeof bundleDraft>;
export type BundleDetails = z.output<typeof bundleDraft>;

const bundle = z.object({
  id: z.int(),
  title: localised,
  tokens: z.int(),
  priceCents: z.int(),
  imageUrl: z.string().nullable(),
});
export type Bundle = z.output<typeof bundle>;

const items = z
  .array(z.object({ bundleId: databaseInteger, quantity: z.int().min(1).max(MAX_BUNDLE_QUANTITY) }))
  .max(50)
  .refine((all) => new Set(all.map((item) => item.bundleId)).size === all.length, "Must name each bundle once");

const quote = z.object({
  lines: z.array(bundle.extend({ quantity: z.int() })).describe("Tokens and price are those of one bundle."),
  tokens: z.int(),
  totalCents: z.int(),
});
export type Quote = z.output<typeof quote>;

export const orderId = z.string().regex(/^[0-9A-F]{20}$/);
const orderStatus = z.enum(["open", "declined", "pending", "lapsed", "paid", "refunded", "chargedBack"]);

export const order = quote.extend({
  id: orderId,
  status: orderStatus,
  placedAt: instant,
  paidAt: instant.nullable(),
});
export type Order = z.output<typeof order>;

const billing = z.object({
  firstName: person.firstName,
  lastName: person.lastName,
  birthDate: day,
  phone: z
    .string()
    .max(40)
    .refine((typed) => phoneDigits(typed) !== null, "Must be a phone number of ten digits")
    .overwrite((typed) => phoneDigits(typed) ?? typed),
  address,
});
export type Billing = z.output<typeof billing>;

const cart = z.object({
  items,
  lastOrder: order.pick({ id: true, status: true, tokens: true, totalCents: true }).nullable(),
});
export type Cart = z.output<typeof cart>;

const limitCents = z.int().min(0).max(MAX_LIMIT_CENTS).nullable();
const limitStanding = z.object({
  period: z.enum(LIMIT_PERIODS),
  clubCents: limitCents,
  ownCents: limitCents,
  next: z.object({ cents: limitCents, from: instant }).nullable().describe("A raise that is waiting."),
  usedCents: z.int().describe("Paid in this period, and held by unfinished orders."),
  heldCents: z.int(),
  remainingCents: limitCents,
  resetsOn: day.nullable(),
});
export type LimitStanding = z.output<typeof limitStanding>;
const limits = z.object({ items: z.array(limitStanding) });

const inLounge = { access: "player", flag: "SWEEPSTAKES_V1" } as const;
const buyingRefusals = [
  "store.closed",
  "player.excluded",
  "identity.required",
  "store.tokensOwed",
  "store.bundleUnavailable",
  "store.limitReached",
  "store.limitHeld",
] as const;

const paymentNotice = {
  access: "anyone",
  duringOutage: true,
  status: 200,
  answer: z.object({}),
  refusals: ["payment.noticeInvalid"],
} as const;

export const storeCalls = {
  "GET /bundles": {
    summary: "The token bundles, cheapest first",
    ...inLounge,
    access: "anyone",
    pages: "store",
    answer: z.object({ items: z.array(bundle), areOnSale: z.boolean() }),
  },
  "GET /me/cart": {
    summary: "The player's cart, and their latest order",
    ...inLounge,
    pages: "store",
    passive: true,
    answer: cart,
  },
  "PUT /me/cart": {
    summary: "Replace the cart. Paying for an order takes its bundles out",
    ...inLounge,
    pages: "store",
    body: z.object({ items }),
    status: 204,
  },
  "GET /me/checkout": {
    summary: "Price the cart, and ask beforehand whether ordering it would be refused, other than for location",
    ...inLounge,
    pages: "store",
    answer: quote,
    refusals: [...buyingRefusals, "store.cartEmpty"],
  },
  "GET /me/billing": {
    summary: "The billing details that were last saved, and the origin of the payment page",
    ...inLounge,
    answer: z.object({ saved: billing.nullable(), paymentOrigin: z.string().nullable() }),
  },
  "POST /orders": {
    summary: "Order bundles, and get the provider's page. An unfinished order of the same bundles is taken up again",
    ...inLounge,
    idempotent: true,
    body: z.object({
      items: items.min(1),
      billing,
      usesHomeAddress: z.boolean().default(false).describe("Unless this is set, the billing details are saved."),
      expectedTotalCents: z.int().optional().describe("The total as shown to the player. Another is refused."),
    }),
    status: 201,
    answer: order.extend({ paymentUrl: z.string() }),
    refusals: [...buyingRefusals, "location.required", "person.tooYoung", "store.priceChanged"],
  },
  "GET /me/orders": {
    summary: "The player's orders, newest first",
    ...inLounge,
    query: z.object({ ...paging, from: day.optional(), to: day.optional() }),
    answer: listOf(order),
  },
  "GET /me/orders/{id}": {
    summary: "One order. Only the provider's notice makes it `paid`",
    ...inLounge,
    passive: true,
    params: z.object({ id: orderId }),
    answer: order,
  },
  "GET /me/purchase-limits": {
    summary: "How the daily, weekly and monthly limits stand",
    ...inLounge,
    answer: limits,
  },
  "PATCH /me/purchase-limits": {
    summary: "Set the player's own limits, in cents. Lowering acts at once; raising, or null for none, after 24 hours",
    ...inLounge,
    body: z.strictObject({ day: limitCents, week: limitCents, month: limitCents }).partial(),
    answer: limits,
  },
  "POST /payment-notices": { summary: "The payment provider's signed notice", ...paymentNotice, file: true },
  "GET /payment-notices": { summary: "The same, for an account that sends it in the query", ...paymentNotice },
} as const satisfies CallContracts;
