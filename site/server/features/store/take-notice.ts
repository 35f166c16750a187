import { CURRENCY, type PaymentNotice } from "#server/gateways/payment-provider.ts";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import type { Player } from "../players/index.ts";
import { limitPassed, readSpending } from "./limits.ts";
import { lockOrder, UNFINISHED } from "./orders.ts";
import { creditOrder, reverseOrder } from "./settle.ts";
import type { Concern, OrderRow } from "./tables.ts";

/** How long a payment that the bank has not yet decided holds its place under the limits. */
const PENDING_MS = DAY_MS;

/** A refund's notice, or a dispute's, need not name the order. */
async function orderIdFor(trx: Trx, { orderId, kind, refundId, transactionId }: PaymentNotice): Promise<string | null> {
  if (orderId || kind === "sale") return orderId;
  const orders = trx.selectFrom("orders").select("id");
  const [match, another] = await (kind === "refund"
    ? orders.where("refundId", "=", refundId)
    : orders.where("transactionId", "=", transactionId)
  ).execute();
  return match && !another ? match.id : null;
}

/** A pending or declined payment moves only an unfinished order, and never undoes a later word on the same payment. */
async function noteProgress(club: Club, trx: Trx, order: OrderRow, notice: PaymentNotice): Promise<void> {
  if (notice.kind !== "sale" || !UNFINISHED.includes(order.status)) return;
  const notices = await trx
    .selectFrom("paymentNotices")
    .select(["paymentId", "status"])
    .where("orderId", "=", order.id)
    .where("kind", "=", "sale")
    .execute();
  const isPending = [...Map.groupBy(notices, ({ paymentId }) => paymentId).values()].some((ofPayment) =>
    ofPayment.every(({ status }) => status === "pending"),
  );
  const holdMs = isPending ? PENDING_MS : club.settings.store.orderMinutes * MINUTE_MS;
  const dueAt = new Date(order.placedAt.getTime() + holdMs);
  await trx
    .updateTable("orders")
    .set({ status: isPending ? "pending" : "declined", dueAt })
    .where("id", "=", order.id)
    .execute();
}

/** The money has been taken, so the tokens are credited. Staff hear of a payment that would not be allowed now. */
async function takeSale(
  club: Club,
  trx: Trx,
  order: OrderRow,
  player: Player,
  notice: PaymentNotice,
): Promise<Concern | null> {
  if (order.paidAt) return "paidTwice";
  const spending = await readSpending(club, trx, player.id);
  await creditOrder(club, trx, order, notice);
  if (order.reversedAt) return null;
  if (player.status !== "active" || (player.excludedUntil && player.excludedUntil > club.now())) return "playerBarred";
  return limitPassed(club, spending, order.totalCents, ({ paidAt }) => paidAt) ? "overLimit" : null;
}

/** Acts on a notice that is new. Returns why staff should look at it, if they should. */
async function act(
  club: Club,
  trx: Trx,
  locked: Awaited<ReturnType<typeof lockOrder>>,
  notice: PaymentNotice,
): Promise<Concern | null> {
  if (notice.status !== "approved") {
    if (locked) await noteProgress(club, trx, locked.order, notice);
    return null;
  }
  if (!locked) return "unknownOrder";
  const { order, player } = locked;
  if (notice.amountCents !== order.totalCents || notice.currency !== CURRENCY) return "wrongAmount";
  if (notice.kind === "sale") return takeSale(club, trx, order, player, notice);

  const isOurRefund = notice.kind === "refund" && order.refundId !== null && order.refundId === notice.refundId;
  // A dispute of a second, uncredited payment must not take the first one's tokens, nor one of a refunded sale pass unseen.
  const isOfSale = (order.transactionId ?? notice.transactionId) === notice.transactionId;
  const isChargeback = notice.kind === "chargeback" && isOfSale && !order.reversedAt;
  if (!isOurRefund && !isChargeback) return "unexpected";
  await reverseOrder(club, trx, order, isOurRefund ? "refunded" : "chargedBack");
  return null;
}

/** Two copies of one notice differ in what is not signed. One was altered, so neither's transaction number is trusted. */
async function compareCopies(trx: Trx, { paymentId, status, kind, transactionId }: PaymentNotice): Promise<void> {
  if (status !== "approved" || kind !== "sale") return;
  const { numUpdatedRows } = await trx
    .updateTable("paymentNotices")
    .set((row) => ({ concern: row.fn.coalesce("concern", row.val<Concern>("conflictingCopies")) }))
    .where((row) => row.and({ paymentId, status, kind }))
    .where("transactionId", "is distinct from", transactionId)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) return;
  await trx.updateTable("orders").set({ transactionId: null }).where("paymentId", "=", paymentId).execute();
}

/** Takes a notice whose signature is good. It may come late, out of order, or many times at once. */
export async function takeNotice(club: Club, notice: PaymentNotice): Promise<void> {
  await club.transaction(async (trx) => {
    const orderId = await orderIdFor(trx, notice);
    const locked = orderId ? await lockOrder(trx, orderId) : null;
    // The sale's own notice, sent again as something else.
    if (notice.kind !== "sale" && notice.paymentId === locked?.order.paymentId) return;

    const { refundId: _, ...facts } = notice;
    const added = await trx
      .insertInto("paymentNotices")
      .values({ ...facts, orderId: locked?.order.id ?? null, receivedAt: club.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!added) return compareCopies(trx, notice);

    const concern = await act(club, trx, locked, notice);
    if (!concern) return;
    await trx.updateTable("paymentNotices").set({ concern }).where("id", "=", added.id).execute();
    club.log.warn({ noticeId: added.id, orderId, concern }, "a payment notice needs staff");
  });
}
