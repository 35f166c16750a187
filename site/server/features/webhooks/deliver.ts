import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { publish } from "#server/platform/events.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { repeat, type Stop } from "#server/platform/repeat.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { leaseEnd, posterOf, sendLeased, type Tried } from "./send.ts";
import { type StoredDelivery, storedWebhooks } from "./tables.ts";

const DUE_TOPIC = "webhooks:due";
const POLL_MS = 1000;
/** The most requests that one node has open to one webhook. */
const BATCH = 20;
const OVERLOADED: (number | null)[] = [429, 502, 503, 504];
const REST_MS = { least: 5000, most: 5 * MINUTE_MS };

async function leaseDue(club: Club, webhookId: number): Promise<StoredDelivery[]> {
  const now = club.now();
  const { rows } = await sql<StoredDelivery>`
    update webhook_deliveries set tries = tries + 1, next_try_at = ${leaseEnd(now)}
    where webhook_id = ${webhookId} and id = any (array(
      select id from webhook_deliveries where webhook_id = ${webhookId} and next_try_at <= ${now}
      order by next_try_at limit ${BATCH} for update skip locked))
    returning *`.execute(club.db);
  return rows;
}

/** How long to leave alone a receiver that has said that it is overloaded. */
function restMsAfter(tried: Tried[]): number {
  const asked = tried.flatMap(({ answerStatus, askedPauseMs }) =>
    OVERLOADED.includes(answerStatus) ? askedPauseMs : [],
  );
  return asked.length === 0 ? 0 : Math.min(Math.max(REST_MS.least, ...asked), REST_MS.most);
}

/** Has this node send its share of the events. Each webhook has a lane, so a slow receiver holds up no other. */
export function deliverWebhooks(club: Club): Stop {
  const lanes = new Map<number, Promise<void>>();
  const restsUntil = new Map<number, number>();
  let isStopped = false;

  async function drain(id: number): Promise<void> {
    for (;;) {
      const webhook = (await storedWebhooks.get(club)).find((each) => each.id === id);
      if (isStopped || !webhook || webhook.isPaused) return;
      const leased = await leaseDue(club, id);
      if (leased.length === 0 || isStopped) return;
      const tried = await sendLeased(club, webhook, leased);
      const restMs = restMsAfter(tried);
      if (restMs > 0) return void restsUntil.set(id, club.now().getTime() + restMs);
      // A receiver that is down gets one batch for each poll, however many events are waiting.
      if (!tried.some(({ status }) => status === "delivered")) return;
    }
  }

  const logFailure = (err: unknown): void => club.log.error({ err }, "sending webhooks failed");
  async function openLanes(): Promise<void> {
    if (isStopped) return;
    for (const { id } of await storedWebhooks.get(club)) {
      if (lanes.has(id) || (restsUntil.get(id) ?? 0) > club.now().getTime()) continue;
      const lane = drain(id).catch(logFailure);
      lanes.set(
        id,
        lane.finally(() => lanes.delete(id)),
      );
    }
  }

  club.events.subscribe(DUE_TOPIC, () => void openLanes().catch(logFailure));
  const stopPolling = repeat("sending webhooks", POLL_MS, club.log, openLanes);
  return async () => {
    isStopped = true;
    await stopPolling();
    posterOf(club).close();
    await Promise.all(lanes.values());
  };
}

/** Spares the nodes the wait for their next poll. */
export function wakeDelivery(club: Club): Promise<void> {
  return publish(club.db, DUE_TOPIC);
}

export function pruneDeliveries(club: Club): Promise<void> {
  return pruneDue(club.db, "webhook_deliveries", club.now());
}
