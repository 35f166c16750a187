import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished } from "vitest";
import { wakeDelivery } from "#server/features/webhooks/deliver.ts";
import { WEBHOOK_EVENT_TYPES } from "#shared/rules/webhook-events.ts";

export const LOOPBACK_ALLOWED = { WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1" };

/** A loopback server until the end of the calling test. Set its `answer` to change how it replies. */
export async function startReceiver(answer = (response) => response.end()) {
  const receiver = { requests: [], connections: 0, answer };
  const server = createServer(async (request, response) => {
    receiver.requests.push({ headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  server.on("connection", () => receiver.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(receiver, { port, url: `http://127.0.0.1:${port}/events` });
}

export const withStatus = (status, headers) => (response) => response.writeHead(status, headers).end();

/** Throws unless the secret signed it. */
export const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

/** A webhook with a receiver of its own, until the end of the calling test. */
export async function listeningWebhook(demo, changes = {}) {
  const [receiver, { token }] = [await startReceiver(), await demo.staff("admin")];
  const draft = { name: "Test", url: receiver.url, events: WEBHOOK_EVENT_TYPES, ...changes };
  const { id, secret } = (await demo.api("POST /staff/webhooks", { token, body: draft })).body;
  const api = async (method, path = "", body = undefined) =>
    (await demo.api(`${method} /staff/webhooks/${id}${path}`, { token, body })).body;
  onTestFinished(() => api("DELETE"));
  const log = async (query = "") => (await api("GET", `/deliveries${query}`)).items;
  /** Polls the log, and spares the sender its own wait. */
  const logged = (query) => expect.poll(() => wakeDelivery(demo.club).then(() => log(query)), { timeout: 15_000 });
  return { id, secret, draft, receiver, api, log, logged };
}
