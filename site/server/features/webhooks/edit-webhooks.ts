import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { whyUrlRefused } from "#server/gateways/webhooks/address-rule.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfEdited } from "#server/platform/refuse-if-edited.ts";
import type { Webhook, WebhookDraft } from "#shared/contracts/webhooks.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { readWebhook, storedWebhooks } from "./tables.ts";

/** Each one adds a row to every write that it listens to. */
const MAX_WEBHOOKS = 20;
const SECRET_BYTES = 32;

interface WithSecret {
  id: number;
  secret: string;
}

const newSecret = (): string => `whsec_${randomBytes(SECRET_BYTES).toString("base64")}`;

function checkUrl(club: Club, url: string): void {
  const fault = whyUrlRefused(new URL(url), club.config.webhookPrivateAddresses);
  if (fault) refuse(`webhook.${fault}`, { field: "url" });
}

export function listWebhooks(club: Club, id?: number): Promise<Webhook[]> {
  const countOf = (status: string) =>
    sql<number>`(select count(*) from webhook_deliveries where webhook_id = webhooks.id and status = ${sql.lit(status)})`;
  return club.db
    .selectFrom("webhooks")
    .select([
      "id",
      "name",
      "url",
      "events",
      "isPaused",
      countOf("waiting").as("waiting"),
      countOf("failed").as("failed"),
    ])
    .$if(id !== undefined, (query) => query.where("id", "=", id ?? 0))
    .orderBy("id")
    .execute();
}

export async function addWebhook(club: Club, draft: WebhookDraft): Promise<WithSecret> {
  checkUrl(club, draft.url);
  const secret = newSecret();
  const { id } = await club.transaction(async (trx) => {
    // This keeps out other writers, and no reader.
    await sql`lock table webhooks in share row exclusive mode`.execute(trx);
    const { length } = await trx.selectFrom("webhooks").select("id").execute();
    if (length >= MAX_WEBHOOKS) refuse("webhook.tooMany", { limit: MAX_WEBHOOKS });
    const row = { ...draft, sealedSecret: club.seal(secret) };
    return trx.insertInto("webhooks").values(row).returning("id").executeTakeFirstOrThrow();
  });
  await storedWebhooks.changed(club);
  return { id, secret };
}

export async function changeWebhook(
  club: Club,
  id: number,
  { was, ...draft }: WebhookDraft & { was?: WebhookDraft },
): Promise<void> {
  await club.transaction(async (trx) => {
    const locked = trx.selectFrom("webhooks").selectAll().where("id", "=", id).forNoKeyUpdate();
    const stored = (await locked.executeTakeFirst()) ?? refuse("request.notFound");
    refuseIfEdited(was, stored);
    // One whose address the operator no longer allows can still be paused.
    if (stored.url !== draft.url) checkUrl(club, draft.url);
    await trx.updateTable("webhooks").set(draft).where("id", "=", id).execute();
  });
  await storedWebhooks.changed(club);
}

export async function renewSecret(club: Club, id: number): Promise<WithSecret> {
  await readWebhook(club, id);
  const secret = newSecret();
  await club.db
    .updateTable("webhooks")
    .set(({ ref }) => ({
      sealedSecret: club.seal(secret),
      sealedOldSecret: ref("sealedSecret"),
      oldSecretUntil: new Date(club.now().getTime() + DAY_MS),
    }))
    .where("id", "=", id)
    .execute();
  await storedWebhooks.changed(club);
  return { id, secret };
}

/** Its log may be long, so that is left to be pruned. */
export async function removeWebhook(club: Club, id: number): Promise<void> {
  await readWebhook(club, id);
  await club.db.deleteFrom("webhooks").where("id", "=", id).execute();
  await storedWebhooks.changed(club);
}
