import { randomBytes } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { lockOrder } from "./orders.ts";
import { noticeUrlOf, providerOf } from "./provider.ts";
import { type Reversal, reverseOrder } from "./settle.ts";

/** For money that went back without the club hearing of it, such as a refund made in the provider's control panel. */
export async function recordReversal(club: Club, orderId: string, reversal: Reversal): Promise<void> {
  await club.transaction(async (trx) => {
    const { order } = (await lockOrder(trx, orderId)) ?? refuse("request.notFound");
    if (!order.paidAt) refuse("order.notPaid");
    await reverseOrder(club, trx, order, reversal);
  });
}

/**
 * Asks the provider to return the whole payment, and takes the tokens back once it has. If its answer is lost,
 * its notice finishes the work. Asking again is safe: a provider never refunds more than was paid.
 */
export async function refundOrder(club: Club, orderId: string): Promise<void> {
  const provider = providerOf(club) ?? refuse("store.closed");
  const request = await club.transaction(async (trx) => {
    const { order } = (await lockOrder(trx, orderId)) ?? refuse("request.notFound");
    if (order.status !== "paid") refuse("order.notPaid");
    const transactionId = order.transactionId ?? refuse("payment.refundElsewhere");
    const refundId = order.refundId ?? randomBytes(16).toString("hex");
    await trx.updateTable("orders").set({ refundId }).where("id", "=", orderId).execute();
    return { refundId, transactionId, totalCents: order.totalCents, noticeUrl: noticeUrlOf(club) };
  });

  const { outcome, reason } = await provider.refund(request);
  if (outcome === "approved") return recordReversal(club, orderId, "refunded");
  club.log.warn({ orderId, outcome, reason }, "a refund was not confirmed");
  refuse(outcome === "declined" ? "payment.refundDeclined" : "payment.providerUnavailable");
}
