import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Paging } from "#server/platform/database/newest-page.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Delivery } from "#shared/contracts/webhooks.ts";
import { TEST_EVENT_TYPE } from "#shared/rules/webhook-events.ts";
import { wakeDelivery } from "./deliver.ts";
import { leaseEnd, sendLeased } from "./send.ts";
import { keptUntil, readWebhook, type StoredDelivery, type StoredWebhook } from "./tables.ts";

/** A busy club's log has millions of rows, which would be slow to count. */
const MOST_COUNTED = 10_000;

function describe(delivery: StoredDelivery): Delivery {
  const { id, messageId, type, data, status, tries, answerStatus, fault, occurredAt, triedAt, nextTryAt } = delivery;
  return {
    ...{ id, messageId, type, data, status, tries, answerStatus, fault },
    occurredAt: occurredAt.toISOString(),
    triedAt: triedAt?.toISOString() ?? null,
    nextTryAt: nextTryAt?.toISOString() ?? null,
  };
}

export async function listDeliveries(
  club: Club,
  webhookId: number,
  { status, page, size }: Paging & { status?: Delivery["status"] | undefined },
): Promise<{ items: Delivery[]; total: number; hasMore: boolean }> {
  await readWebhook(club, webhookId);
  const all = club.db.selectFrom("webhookDeliveries").where("webhookId", "=", webhookId).orderBy("id", "desc");
  const log = status ? all.where("status", "=", status) : all;
  const mostCounted = Math.max(MOST_COUNTED, (page + 2) * size);
  const [items, { total }] = await Promise.all([
    log
      .selectAll()
      .offset(page * size)
      .limit(size)
      .execute(),
    club.db
      .selectFrom(log.select("id").limit(mostCounted).as("counted"))
      .select(sql<number>`count(*)`.as("total"))
      .executeTakeFirstOrThrow(),
  ]);
  return { items: items.map(describe), total, hasMore: total === mostCounted };
}

/** Even to a paused webhook, so that an admin can check it before resuming. */
async function sendNow(club: Club, webhook: StoredWebhook, leased: StoredDelivery[]): Promise<Delivery> {
  const [tried] = await sendLeased(club, webhook, leased);
  return describe(tried ?? refuse("request.notFound"));
}

export async function sendTest(club: Club, webhookId: number): Promise<Delivery> {
  const webhook = await readWebhook(club, webhookId);
  const now = club.now();
  const event = { webhookId, type: TEST_EVENT_TYPE, data: { webhookId }, occurredAt: now } as const;
  const leased = await club.db
    .insertInto("webhookDeliveries")
    .values({ ...event, tries: 1, nextTryAt: leaseEnd(now), dueAt: keptUntil(now) })
    .returningAll()
    .execute();
  return sendNow(club, webhook, leased);
}

export async function resend(club: Club, webhookId: number, id: number): Promise<Delivery> {
  const webhook = await readWebhook(club, webhookId);
  const now = club.now();
  const leased = await club.db
    .updateTable("webhookDeliveries")
    .set({ status: "waiting", tries: 1, nextTryAt: leaseEnd(now), dueAt: keptUntil(now) })
    .where("webhookId", "=", webhookId)
    .where("id", "=", id)
    .returningAll()
    .execute();
  return sendNow(club, webhook, leased);
}

/** For after an outage of the receiver's. */
export async function resendUndelivered(club: Club, webhookId: number): Promise<{ count: number }> {
  await readWebhook(club, webhookId);
  const now = club.now();
  const { numUpdatedRows } = await club.db
    .updateTable("webhookDeliveries")
    .set({ status: "waiting", tries: 0, nextTryAt: now, dueAt: keptUntil(now) })
    .where("webhookId", "=", webhookId)
    .where("status", "<>", "delivered")
    .executeTakeFirstOrThrow();
  await wakeDelivery(club);
  return { count: Number(numUpdatedRows) };
}
