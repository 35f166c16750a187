import { sql } from "kysely";
import { Webhook as Signer } from "standardwebhooks";
import { guardedPoster, POST_TIMEOUT_MS, type Poster, type PostOutcome } from "#server/gateways/webhooks/poster.ts";
import type { Club } from "#server/platform/club.ts";
import { TEST_EVENT_TYPE } from "#shared/rules/webhook-events.ts";
import { pauseAfterTry, retryAfterMs } from "#shared/rules/webhook-retries.ts";
import { type StoredDelivery, type StoredWebhook, storedWebhooks } from "./tables.ts";

const GONE = 410;
const LEASE_MS = 4 * POST_TIMEOUT_MS;

const posters = new WeakMap<Club, Poster>();

export function posterOf(club: Club): Poster {
  const poster = posters.get(club) ?? guardedPoster(club.config.webhookPrivateAddresses);
  posters.set(club, poster);
  return poster;
}

/** The next try of a delivery that is being sent now. If its node dies, another sends it then. */
export function leaseEnd(now: Date): Date {
  return new Date(now.getTime() + LEASE_MS);
}

/** A new player's details are read at each try, so that the log never holds them and an erasure is honoured. */
async function bodyOf(club: Club, { type, occurredAt, data }: StoredDelivery): Promise<string> {
  const details =
    type === "player.registered" &&
    (await club.db
      .selectFrom("players")
      .select(["email", "firstName", "lastName", "language"])
      .where("id", "=", Number(data.playerId))
      .where("status", "!=", "erased")
      .executeTakeFirst());
  return JSON.stringify({ type, timestamp: occurredAt, data: { ...data, ...details } });
}

async function post(club: Club, webhook: StoredWebhook, delivery: StoredDelivery): Promise<PostOutcome> {
  const { url, sealedSecret, sealedOldSecret, oldSecretUntil } = webhook;
  const secrets =
    sealedOldSecret && oldSecretUntil && oldSecretUntil > club.now() ? [sealedSecret, sealedOldSecret] : [sealedSecret];
  const body = await bodyOf(club, delivery);
  // The receiver compares this with its own clock, so it is the machine's time.
  const sentAt = new Date();
  const signatures = secrets.map((sealed) => new Signer(club.unseal(sealed)).sign(delivery.messageId, sentAt, body));
  const headers = {
    "content-type": "application/json",
    "user-agent": "players-club",
    "webhook-id": delivery.messageId,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
    "webhook-signature": signatures.join(" "),
  };
  return posterOf(club).post(new URL(url), headers, body);
}

export type Tried = StoredDelivery & { askedPauseMs: number };

function afterTry(delivery: StoredDelivery, { answerStatus, fault, retryAfter }: PostOutcome, now: Date): Tried {
  const askedPauseMs = retryAfterMs(retryAfter, Date.now());
  const tried = { ...delivery, answerStatus, fault, askedPauseMs, triedAt: now, nextTryAt: null };
  if (answerStatus !== null && answerStatus >= 200 && answerStatus < 300) return { ...tried, status: "delivered" };
  const pauseMs = delivery.type === TEST_EVENT_TYPE ? null : pauseAfterTry(delivery.tries, askedPauseMs, Math.random());
  if (pauseMs === null) return { ...tried, status: "failed" };
  return { ...tried, status: "waiting", nextTryAt: new Date(now.getTime() + pauseMs) };
}

/** Sends deliveries that the caller has leased, all at once, and logs how each went. */
export async function sendLeased(club: Club, webhook: StoredWebhook, leased: StoredDelivery[]): Promise<Tried[]> {
  const tried = await Promise.all(
    leased.map(async (delivery) => afterTry(delivery, await post(club, webhook, delivery), club.now())),
  );
  const rows = tried.map(({ id, status, triedAt, nextTryAt, answerStatus, fault }, place) => ({
    ...{ id, status, triedAt, nextTryAt, answerStatus, fault },
    lease: leased[place]?.nextTryAt,
  }));
  // A delivery that staff have resent meanwhile is no longer this try's to settle.
  await sql`
    update webhook_deliveries
    set status = tried.status, tried_at = "triedAt", next_try_at = "nextTryAt", answer_status = "answerStatus",
      fault = tried.fault
    from json_to_recordset(${JSON.stringify(rows)}) as tried (
      id bigint, status text, "triedAt" timestamptz, "nextTryAt" timestamptz, "answerStatus" integer, fault text,
      lease timestamptz)
    where webhook_id = ${webhook.id} and webhook_deliveries.id = any (${rows.map(({ id }) => id)}::bigint[])
      and webhook_deliveries.id = tried.id and next_try_at = lease`.execute(club.db);

  if (tried.some(({ answerStatus }) => answerStatus === GONE)) {
    const { id, url } = webhook;
    await club.db.updateTable("webhooks").set({ isPaused: true }).where("id", "=", id).where("url", "=", url).execute();
    await storedWebhooks.changed(club);
    club.log.warn({ webhook: id }, "a webhook was paused, since its address answered 410 Gone");
  }
  const givenUp = tried.filter(({ status, type }) => status === "failed" && type !== TEST_EVENT_TYPE).length;
  if (givenUp > 0) club.log.warn({ webhook: webhook.id, count: givenUp }, "webhook deliveries ran out of tries");
  return tried;
}
