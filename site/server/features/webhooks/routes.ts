import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { listDeliveries, resend, resendUndelivered, sendTest } from "./delivery-log.ts";
import { addWebhook, changeWebhook, listWebhooks, removeWebhook, renewSecret } from "./edit-webhooks.ts";

export const webhookRoutes = {
  "GET /staff/webhooks": async ({ club, query }) => pageOf(await listWebhooks(club), query),
  "POST /staff/webhooks": ({ club, body }) => addWebhook(club, body),
  "GET /staff/webhooks/{id}": async ({ club, params }) =>
    (await listWebhooks(club, params.id))[0] ?? refuse("request.notFound"),
  "PUT /staff/webhooks/{id}": ({ club, params, body }) => changeWebhook(club, params.id, body),
  "DELETE /staff/webhooks/{id}": ({ club, params }) => removeWebhook(club, params.id),
  "POST /staff/webhooks/{id}/secrets": ({ club, params }) => renewSecret(club, params.id),
  "POST /staff/webhooks/{id}/tests": ({ club, params }) => sendTest(club, params.id),
  "GET /staff/webhooks/{id}/deliveries": ({ club, params, query }) => listDeliveries(club, params.id, query),
  "POST /staff/webhooks/{id}/deliveries/{deliveryId}/resends": ({ club, params }) =>
    resend(club, params.id, params.deliveryId),
  "POST /staff/webhooks/{id}/resends": ({ club, params }) => resendUndelivered(club, params.id),
} satisfies Routes;
