import { beforeAll, describe, expect, test, vi } from "vitest";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { winPrize, withoutSampleDrawings } from "../support/drawings.ts";
import { join } from "../support/joining.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";
import { buyEntries, claimFree, sweepstakesFor } from "../support/sweepstakes.ts";
import { LOOPBACK_ALLOWED, listeningWebhook, startReceiver, verified, withStatus } from "../support/webhooks.ts";

describe.each(ENGINES)("webhooks on %s", (engine) => {
  const demo = demoForSuite(engine, LOOPBACK_ALLOWED);
  beforeAll(() => withoutSampleDrawings(demo));
  const enterTicket = async () => demo.enter(await demo.player(), await demo.ticket());
  const eventsAt = ({ secret, receiver }) => receiver.requests.map((request) => verified(secret, request));

  test("each change is told once, signed, to the webhooks that want it, and a refused one is not", async () => {
    const [all, winsOnly] = [await listeningWebhook(demo), await listeningWebhook(demo, { events: ["prize.won"] })];
    const [player] = await clearedPlayers(demo, 1, { points: 100, tokens: 20 });
    const [ticket, rewardId, sweepstakesId] = [await demo.ticket(), await offer(demo), await sweepstakesFor(demo)];
    const { email } = await join(demo);
    for (const key of ["first", "first", "second"]) await demo.enter(player, ticket, { key });
    const redemptionId = (await redeem(demo, player, rewardId)).body.id;
    expect((await redeem(demo, player, rewardId)).body.key).toBe("balance.insufficient");
    const { drawingId } = (await buyEntries(demo, player, sweepstakesId, 2)).body;
    await claimFree(demo, player, sweepstakesId);
    const prizeId = await winPrize(demo, player);

    for (const webhook of [all, winsOnly]) await webhook.logged("?status=waiting").toEqual([]);
    const playerId = player.id;
    const events = eventsAt(all).sort((first, second) => first.timestamp.localeCompare(second.timestamp));
    expect(events).toMatchObject([
      { type: "player.registered", data: { email, firstName: "Noor", language: "en" } },
      { type: "ticket.entered", data: { playerId, entryNumber: 1, gameId: 1401, priceCents: 500, points: 50 } },
      { type: "reward.redeemed", data: { playerId, redemptionId, rewardId, rewardType: "COUPON", spent: 100 } },
      { type: "sweepstakes.entered", data: { playerId, sweepstakesId, drawingId, entries: 2, tokens: 20 } },
      { type: "sweepstakes.entered", data: { playerId, sweepstakesId, drawingId, entries: 1, tokens: 0 } },
      { type: "prize.won", data: { playerId, prizeId, valueCents: 100_000 } },
    ]);
    expect(eventsAt(winsOnly)).toEqual([events.at(-1)]);
    expect(() => verified(winsOnly.secret, all.receiver.requests[0])).toThrow();
    expect(JSON.stringify(await all.log())).not.toContain(email);
  });

  test("a ticket's event joins its one write, and is not in it while nobody listens", async () => {
    const [player, tickets] = [await demo.player(), await demo.tickets(2)];
    async function statementsFor(ticket) {
      const spy = vi.spyOn(demo.club, "prepared");
      await demo.enter(player, ticket);
      const texts = spy.mock.calls.map(([text]) => text).filter((text) => /ticket_entries|webhook/.test(text));
      spy.mockRestore();
      return texts.map((text) => text.includes("webhook_deliveries"));
    }
    expect(await statementsFor(tickets[0])).toEqual([false, false]);
    await listeningWebhook(demo);
    expect(await statementsFor(tickets[1])).toEqual([false, true]);
  });

  test("a failure is retried under one id until its tries run out, and staff can send it again", async () => {
    const webhook = await listeningWebhook(demo);
    const { receiver, logged, api } = webhook;
    receiver.answer = withStatus(503, { "retry-after": "90" });
    await enterTicket();
    await logged().toMatchObject([{ status: "waiting", tries: 1, answerStatus: 503 }]);
    const [{ id, triedAt, nextTryAt }] = await webhook.log();
    expect(Date.parse(nextTryAt) - Date.parse(triedAt)).toBe(90_000);

    receiver.answer = withStatus(500);
    await demo.rows("update webhook_deliveries set tries = 9 where id = $1", [id]);
    await demo.moveClockBy(2 * MINUTE_MS);
    await logged().toMatchObject([{ status: "failed", tries: 10, answerStatus: 500, nextTryAt: null }]);
    expect(await api("GET")).toMatchObject({ waiting: 0, failed: 1 });

    expect(await api("POST", `/deliveries/${id}/resends`)).toMatchObject({ status: "waiting", tries: 1 });
    receiver.answer = withStatus(204);
    expect(await api("POST", "/resends")).toEqual({ count: 1 });
    await logged().toMatchObject([{ status: "delivered", answerStatus: 204 }]);
    expect(new Set(receiver.requests.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  });

  test("a receiver that hangs holds up no other, and one that is gone is paused and loses nothing", async () => {
    const [hanging, gone] = [await listeningWebhook(demo), await listeningWebhook(demo)];
    hanging.receiver.answer = () => {};
    gone.receiver.answer = withStatus(410);
    await enterTicket();
    await gone.logged().toMatchObject([{ answerStatus: 410 }]);
    await expect.poll(() => gone.api("GET")).toMatchObject({ isPaused: true });
    await enterTicket();
    await demo.moveClockBy(6000);
    await gone.logged().toMatchObject([{ tries: 0 }, { tries: 1 }]);

    const moved = await startReceiver();
    await gone.api("PUT", "", { ...gone.draft, url: moved.url });
    await gone.logged("?status=delivered").toHaveLength(2);
    expect([gone.receiver.requests.length, moved.requests.length]).toEqual([1, 2]);
    expect(await hanging.log("?status=delivered")).toEqual([]);
  });

  test("an erased player's details are not sent", async () => {
    const webhook = await listeningWebhook(demo, { isPaused: true });
    const { token, password } = await join(demo);
    expect((await demo.api("POST /me/erasure", { token, body: { currentPassword: password } })).status).toBeLessThan(
      300,
    );
    await webhook.api("POST", `/deliveries/${(await webhook.log())[0].id}/resends`);
    expect(eventsAt(webhook)[0].data).toEqual({ playerId: expect.any(Number) });
  });

  test("a bad address is refused by name", async () => {
    const { api, draft, receiver } = await listeningWebhook(demo);
    for (const [url, key] of [
      [`ftp://127.0.0.1:${receiver.port}/`, "request.invalid"],
      [`http://user:word@127.0.0.1:${receiver.port}/`, "request.invalid"],
      [`https://[::1]:${receiver.port}/`, "webhook.privateAddress"],
    ]) {
      expect(await api("PUT", "", { ...draft, url })).toMatchObject({ key, field: "url" });
    }
  });

  test("a secret is stored sealed, the one before it signs for a day, and the log lasts thirty", async () => {
    const { secret: old, receiver, api, log, id } = await listeningWebhook(demo);
    const { secret } = await api("POST", "/secrets");
    const stored = ["webhooks", "audit_log", "idempotency_records"].map((table) => demo.rows(`select * from ${table}`));
    const everything = JSON.stringify([await api("GET"), await Promise.all(stored)]);
    for (const each of [old, secret]) expect(everything).not.toContain(each.slice("whsec_".length));

    expect(await api("POST", "/tests")).toMatchObject({ status: "delivered", answerStatus: 200 });
    for (const each of [old, secret]) {
      expect(verified(each, receiver.requests[0])).toMatchObject({ type: "webhook.test", data: { webhookId: id } });
    }
    await demo.moveClockBy(DAY_MS);
    receiver.answer = withStatus(404);
    expect(await api("POST", "/tests")).toMatchObject({ status: "failed", answerStatus: 404 });
    expect(verified(secret, receiver.requests[1]).type).toBe("webhook.test");
    expect(() => verified(old, receiver.requests[1])).toThrow();
    await demo.moveClockBy(29 * DAY_MS);
    expect(await log()).toMatchObject([{ answerStatus: 404 }]);
  }, 60_000);
});
