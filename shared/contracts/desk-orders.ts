import { z } from "zod";
import type { CallContracts } from "./call.ts";
import { byId, DESK, DESK_READ, onePage } from "./desk-fields.ts";
import { instant, listOf } from "./fields.ts";
import { orderId } from "./store.ts";

/** Why a payment notice needs a person. */
export const CONCERNS = [
  "unknownOrder",
  "wrongAmount",
  "paidTwice",
  "unexpected",
  "conflictingCopies",
  "overLimit",
  "playerBarred",
] as const;
export const NOTICE_DECISIONS = ["dismiss", "credit", "refunded", "chargedBack"] as const;

export const deskOrderCalls = {
  "POST /staff/orders/{id}/refund": {
    summary: "Have the provider return an order's whole payment, or record that it has, and take the tokens back",
    ...DESK,
    audit: { action: "refund", subject: "order", keep: ["how"] },
    params: z.object({ id: orderId }),
    body: z.object({ how: z.enum(["askProvider", "refunded", "chargedBack"]).default("askProvider") }),
    refusals: ["order.notPaid", "payment.refundElsewhere", "payment.refundDeclined", "payment.providerUnavailable"],
  },
  "GET /staff/payment-notices": {
    summary: "The payment provider's notices that need a person, newest first",
    ...DESK_READ,
    audit: { action: "list", subject: "notice" },
    query: onePage,
    answer: listOf(
      z.object({
        id: z.int(),
        receivedAt: instant,
        concern: z.enum(CONCERNS),
        kind: z.enum(["sale", "refund", "chargeback", "other"]),
        amountCents: z.int(),
        currency: z.string(),
        paymentId: z.string().describe("The provider's own number."),
        orderId: z.string().nullable(),
        orderCents: z.int().nullable(),
        playerId: z.int().nullable(),
      }),
    ),
  },
  "POST /staff/payment-notices/{id}/decide": {
    summary: "Dismiss a notice, credit its order, or take the order's tokens back. No money moves",
    ...DESK,
    audit: { action: "decide", subject: "notice", keep: ["decision"] },
    params: byId,
    body: z.object({ decision: z.enum(NOTICE_DECISIONS) }),
    refusals: ["payment.alreadyReviewed", "order.alreadyPaid"],
  },
} as const satisfies CallContracts;
