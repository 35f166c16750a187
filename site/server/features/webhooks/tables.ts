import type { Generated, Selectable } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Delivery, WebhookDraft } from "#shared/contracts/webhooks.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";

interface WebhookTable extends WebhookDraft {
  id: Generated<number>;
  sealedSecret: string;
  sealedOldSecret: string | null;
  oldSecretUntil: Date | null;
}

interface DeliveryTable extends Pick<Delivery, "type" | "data" | "answerStatus" | "fault"> {
  webhookId: number;
  id: Generated<number>;
  messageId: Generated<string>;
  occurredAt: Date;
  status: Generated<Delivery["status"]>;
  tries: Generated<number>;
  triedAt: Date | null;
  nextTryAt: Date | null;
  dueAt: Date;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    webhooks: WebhookTable;
    webhookDeliveries: DeliveryTable;
  }
}

export type StoredWebhook = Selectable<WebhookTable>;
export type StoredDelivery = Selectable<DeliveryTable>;

const KEPT_MS = 30 * DAY_MS;

/** When a delivery that is made or resent now leaves the log. */
export function keptUntil(now: Date): Date {
  return new Date(now.getTime() + KEPT_MS);
}

export const storedWebhooks = defineCache("webhooks", (club) =>
  club.db.selectFrom("webhooks").selectAll().orderBy("id").execute(),
);

/** From the database, for staff, who may have changed it on another node a moment ago. */
export async function readWebhook(club: Club, id: number): Promise<StoredWebhook> {
  const webhook = await club.db.selectFrom("webhooks").selectAll().where("id", "=", id).executeTakeFirst();
  return webhook ?? refuse("request.notFound");
}
