import { z } from "zod";
import { TEST_EVENT_TYPE, WEBHOOK_EVENT_TYPES } from "../rules/webhook-events.ts";
import type { CallContracts } from "./call.ts";
import { idInPath, instant, listOf, paging, text } from "./fields.ts";
import { replacing } from "./form-fields.ts";

function isWebhookUrl(typed: string): boolean {
  const url = URL.parse(typed);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}

const webhookDraft = z.strictObject({
  name: text(60).trim().min(1),
  url: text(500).trim().refine(isWebhookUrl, "Must be an https address with no user name or password"),
  events: z
    .array(z.enum(WEBHOOK_EVENT_TYPES))
    .min(1)
    .max(WEBHOOK_EVENT_TYPES.length)
    .overwrite((types) => [...new Set(types)]),
  isPaused: z.boolean().default(false).describe("Events wait in the log until it is resumed."),
});
export type WebhookDraft = z.output<typeof webhookDraft>;

const webhook = z.object({
  id: z.int(),
  ...webhookDraft.shape,
  waiting: z.int(),
  failed: z.int().describe("Deliveries that have run out of tries."),
});
export type Webhook = z.output<typeof webhook>;

const deliveryStatus = z.enum(["waiting", "delivered", "failed"]);
const deliveryFault = z.enum(["privateAddress", "notHttps", "unknownHost", "certificate", "timeout", "unreachable"]);
export type DeliveryFault = z.output<typeof deliveryFault>;

const delivery = z.object({
  id: z.int(),
  messageId: z.uuid().describe("The `webhook-id` header, which is the same on every try."),
  type: z.enum([...WEBHOOK_EVENT_TYPES, TEST_EVENT_TYPE]),
  occurredAt: instant,
  data: z.record(z.string(), z.unknown()),
  status: deliveryStatus,
  tries: z.int(),
  triedAt: instant.nullable(),
  nextTryAt: instant.nullable(),
  answerStatus: z.int().nullable().describe("Of the last try."),
  fault: deliveryFault.nullable().describe("Why the last try had no answer."),
});
export type Delivery = z.output<typeof delivery>;

const withSecret = z.object({ id: z.int(), secret: z.string().describe("Shown once.") });

const forAdmins = { access: "staff", roles: [] } as const;
const params = z.object({ id: idInPath });
const ofOne = { ...forAdmins, params, refusals: ["request.notFound"] } as const;
const ADDRESS_REFUSALS = ["webhook.privateAddress", "webhook.notHttps"] as const;

// The calls that answer with a secret take no `Idempotency-Key`, whose record would hold it unsealed.
export const webhookCalls = {
  "GET /staff/webhooks": {
    ...forAdmins,
    summary: "The addresses that are told of events",
    audit: "none",
    query: z.object(paging),
    answer: listOf(webhook),
  },
  "POST /staff/webhooks": {
    ...forAdmins,
    summary: "Add a webhook, and get its signing secret",
    audit: { action: "add", subject: "webhook", keep: ["events", "isPaused"] },
    body: webhookDraft,
    status: 201,
    answer: withSecret,
    refusals: [...ADDRESS_REFUSALS, "webhook.tooMany"],
  },
  "GET /staff/webhooks/{id}": { ...ofOne, summary: "One webhook", audit: "none", answer: webhook },
  "PUT /staff/webhooks/{id}": {
    ...ofOne,
    summary: "Change, pause or resume a webhook. Waiting events go to its new address",
    audit: { action: "change", subject: "webhook", keep: ["events", "isPaused"] },
    body: replacing(webhookDraft),
    status: 204,
    refusals: [...ofOne.refusals, ...ADDRESS_REFUSALS, "content.editedElsewhere"],
  },
  "DELETE /staff/webhooks/{id}": {
    ...ofOne,
    summary: "Remove a webhook. Its waiting events are never sent",
    audit: { action: "remove", subject: "webhook" },
    status: 204,
  },
  "POST /staff/webhooks/{id}/secrets": {
    ...ofOne,
    summary: "Replace the signing secret. The one before it also signs for a day",
    audit: { action: "renewSecret", subject: "webhook" },
    status: 201,
    answer: withSecret,
  },
  "POST /staff/webhooks/{id}/tests": {
    ...ofOne,
    summary: "Send a test event once, and wait for the outcome",
    audit: { action: "sendTest", subject: "webhook" },
    status: 201,
    answer: delivery,
  },
  "GET /staff/webhooks/{id}/deliveries": {
    ...ofOne,
    summary: "A webhook's log, newest first. It is counted up to 10,000, or to the page after the one asked for",
    audit: { action: "view", subject: "webhook" },
    query: z.object({ ...paging, status: deliveryStatus.optional() }),
    answer: listOf(delivery).extend({ hasMore: z.boolean().describe("Whether the count stopped short.") }),
  },
  "POST /staff/webhooks/{id}/deliveries/{deliveryId}/resends": {
    ...ofOne,
    summary: "Send an event again, and wait for the outcome. If that fails, its retries start afresh",
    audit: { action: "resendEvents", subject: "webhook" },
    params: params.extend({ deliveryId: z.coerce.number<number | string>().int().min(0) }),
    status: 201,
    answer: delivery,
  },
  "POST /staff/webhooks/{id}/resends": {
    ...ofOne,
    summary: "Start afresh on every event that has not been delivered",
    audit: { action: "resendEvents", subject: "webhook" },
    status: 202,
    answer: z.object({ count: z.int() }),
  },
} as const satisfies CallContracts;
