import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import { refuse } from "#server/platform/refusal.ts";
import { lockOrder } from "./orders.ts";
import { creditOrder, reverseOrder } from "./settle.ts";
import type { Concern, NoticeDecision, NoticeRow } from "./tables.ts";

type ReviewedNotice = NoticeRow & { concern: Concern; playerId: number | null; orderCents: number | null };

/** Signed notices that the club would not act on by itself, or acted on with a concern. Newest first. */
export function noticesToReview(club: Club, paging: Paging): Promise<{ items: ReviewedNotice[]; total: number }> {
  const waiting = club.db
    .selectFrom("paymentNotices")
    .selectAll()
    .select((row) => {
      const order = row.selectFrom("orders").whereRef("orders.id", "=", "orderId");
      return [order.select("playerId").as("playerId"), order.select("totalCents").as("orderCents")];
    })
    .where("concern", "is not", null)
    .where("decision", "is", null)
    .$narrowType<{ concern: Concern }>();
  return newestPage(waiting, ["id"], paging);
}

/** `credit` gives the order's tokens; `refunded` and `chargedBack` take them back. None of them moves any money. */
export async function decideNotice(club: Club, noticeId: number, decision: NoticeDecision): Promise<void> {
  await club.transaction(async (trx) => {
    const notice =
      (await trx.selectFrom("paymentNotices").selectAll().where("id", "=", noticeId).executeTakeFirst()) ??
      refuse("request.notFound");
    const locked = notice.orderId ? await lockOrder(trx, notice.orderId) : null;
    const { numUpdatedRows } = await trx
      .updateTable("paymentNotices")
      .set({ decision, decidedAt: club.now() })
      .where("id", "=", noticeId)
      .where("concern", "is not", null)
      .where("decision", "is", null)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) refuse("payment.alreadyReviewed");
    if (decision === "dismiss") return;

    const { order } = locked ?? refuse("request.invalid", { field: "decision", detail: "The notice names no order." });
    // Refunding a second payment leaves the first one standing, and its tokens with it.
    if (notice.concern === "paidTwice") refuse("payment.secondPayment");
    if (decision === "credit") {
      if (order.paidAt || order.reversedAt) refuse("order.alreadyPaid");
      return creditOrder(club, trx, order, notice);
    }
    if (!order.paidAt) refuse("order.notPaid");
    await reverseOrder(club, trx, order, decision);
  });
}
