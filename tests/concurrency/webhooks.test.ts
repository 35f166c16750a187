import { expect, onTestFinished, test } from "vitest";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { LOOPBACK_ALLOWED, listeningWebhook, verified } from "../support/webhooks.ts";

const demo = demoForSuite("PostgreSQL", LOOPBACK_ALLOWED);

test("two nodes tell of each racing ticket once, and take over an event that a dead node was sending", async () => {
  const { receiver, secret, logged, id } = await listeningWebhook(demo);
  const second = await startProcess("demo", demo.env);
  onTestFinished(() => second.stop());
  const [[first, rival], tickets] = [await demo.players(2), await demo.tickets(90)];
  await Promise.all(tickets.flatMap((ticket) => [demo.enter(first, ticket), second.enter(rival, ticket)]));
  await logged("?status=waiting").toEqual([]);
  const told = receiver.requests.map((request) => verified(secret, request).data);
  expect([told.length, new Set(told.map((data) => `${data.playerId} ${data.entryNumber}`)).size]).toEqual([90, 90]);

  await demo.rows(
    `update webhook_deliveries set status = 'waiting', next_try_at = $2
    where id = (select max(id) from webhook_deliveries where webhook_id = $1)`,
    [id, new Date(demo.club.now().getTime() + MINUTE_MS)],
  );
  await demo.moveClockBy(MINUTE_MS);
  await logged("?size=1").toMatchObject([{ status: "delivered", tries: 2 }]);
  expect(receiver.requests).toHaveLength(91);
}, 60_000);
