import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { decideNotice, findOrder, noticesToReview, recordReversal, refundOrder } from "../../store/index.ts";
import { told } from "./queue-page.ts";

export const paymentQueue = {
  async "POST /staff/orders/{id}/refund"({ club, params, body: { how }, audit }) {
    const { playerId, totalCents } = (await findOrder(club, params.id)) ?? refuse("request.notFound");
    audit.playerIds.push(playerId);
    audit.facts.totalCents = totalCents;
    await (how === "askProvider" ? refundOrder(club, params.id) : recordReversal(club, params.id, how));
  },
  async "GET /staff/payment-notices"({ club, query }) {
    const { items, total } = await noticesToReview(club, query);
    const shown = items.map(({ status, transactionId, decision, decidedAt, ...notice }) => told(notice));
    return { items: shown, total };
  },
  async "POST /staff/payment-notices/{id}/decide"({ club, params, body, audit }) {
    const buyers = await club.db
      .selectFrom("paymentNotices")
      .innerJoin("orders", "orders.id", "orderId")
      .select("playerId")
      .where("paymentNotices.id", "=", params.id)
      .execute();
    audit.playerIds.push(...buyers.map(({ playerId }) => playerId));
    await decideNotice(club, params.id, body.decision);
  },
} satisfies Routes;
