import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step, writeIn } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { WebhookEvent } from "#shared/rules/webhook-events.ts";
import { keptUntil, storedWebhooks } from "./tables.ts";

const addDeliveries = defineStep<{ type: string; data: object; occurredAt: Date; dueAt: Date }>(
  "record",
  { type: "text", data: "json", occurredAt: "timestamptz", dueAt: "timestamptz" },
  `insert into webhook_deliveries (webhook_id, type, data, occurred_at, next_try_at, due_at)
  select webhooks.id, type, data, occurred_at, occurred_at, due_at from given join webhooks on type = any (events)`,
);

function stepFor(event: WebhookEvent, now: Date): Step {
  return addDeliveries({ ...event, occurredAt: now, dueAt: keptUntil(now) });
}

/** For a busy call's one write, which it leaves as it was while no webhook wants the event. */
export async function announceStep(club: Club, event: WebhookEvent, now: Date): Promise<Step | null> {
  const isWanted = (await storedWebhooks.get(club)).some(({ events }) => events.includes(event.type));
  return isWanted ? stepFor(event, now) : null;
}

/** The event commits with the transaction, and is sent afterwards. */
export function announce(club: Club, trx: Trx, event: WebhookEvent): Promise<void> {
  return writeIn(trx, [stepFor(event, club.now())]);
}
