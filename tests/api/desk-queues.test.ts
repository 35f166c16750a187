import { beforeAll, describe, expect, test } from "vitest";
import { QUEUE_CALLS } from "#shared/contracts/desk-queues.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { auditOf, deskOf, timelineOf, waitingIn } from "../support/desk.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";
import { deliver, placeOrder, purchase, signedNotice } from "../support/store.ts";

describe.each(ENGINES)("the desk's queues on %s", (engine) => {
  const demo = demoForSuite(engine);
  let desk;
  beforeAll(async () => {
    desk = await deskOf(demo);
  });
  const imageOf = async (path) => (await demo.api(`GET /staff/${path}/image`, desk)).headers.get("content-type");

  test("the demo has something in every queue, and a role is told only of its own", async () => {
    const admin = await deskOf(demo, "admin");
    const { items } = await admin("GET /staff/queues");
    expect(items.map(({ queue }) => queue)).toEqual(Object.keys(QUEUE_CALLS));
    for (const { queue, waiting } of items) {
      const { items: rows, total } = await admin(QUEUE_CALLS[queue]);
      expect([queue, waiting > 0, rows.length, total]).toEqual([queue, true, waiting, waiting]);
    }
    const marketing = await deskOf(demo, "marketing");
    expect((await marketing("GET /staff/queues")).items).toMatchObject([{ queue: "photos" }]);
  });

  test("feedback is answered once, by mail, with markup as text", async () => {
    const [own, unanswered, guests] = await waitingIn(desk, "feedback");
    const answer = ({ id }, reply) => desk(`POST /staff/feedback/${id}/answer`, { reply });
    for (const message of [own, guests]) await answer(message, "<b>Yes</b>.\n\nThank you.");
    await answer(unanswered, "");
    expect((await answer(own, "Again")).key).toBe("desk.notWaiting");

    const [[toPlayer], none, [toGuest]] = await Promise.all(
      [own, unanswered, guests].map(({ email }) => demo.mailTo(email)),
    );
    expect([toPlayer.text.includes(own.subject), none, toGuest.text.includes(guests.subject)]).toEqual([
      true,
      [],
      false,
    ]);
    expect((await demo.rows("select html from demo_mailbox where recipient = $1", [own.email]))[0].html).toContain(
      "&lt;b&gt;Yes",
    );
    expect(await waitingIn(desk, "feedback")).toEqual([]);
    expect((await desk("GET /staff/feedback?status=answered")).items[0]).toMatchObject({ answeredBy: desk.email });
  });

  test("a look at a document is audited, and a decision deletes it", async () => {
    const [good, blurred] = await waitingIn(desk, "documents");
    expect(await imageOf(`documents/${good.id}`)).toBe("image/webp");
    await desk(`POST /staff/documents/${good.id}/approve`, {});
    await desk(`POST /staff/documents/${blurred.id}/reject`, { cause: "unreadable" });
    expect((await auditOf(demo, { id: good.playerId })).slice(-2)).toEqual(["view document", "approve document"]);
    expect((await desk(`GET /staff/players/${good.playerId}`)).verifiedAt).not.toBeNull();
    expect((await desk(`POST /staff/documents/${blurred.id}/approve`, {})).key).toBe("desk.notWaiting");
    expect((await desk(`GET /staff/documents/${good.id}/image`)).status).toBe(404);
  });

  test("a long queue is counted a hundred past the page, and can be paged to its end", async () => {
    await demo.rows(`
      insert into feedback (first_name, last_name, email, subject, message, language, browser, sent_at)
      select '', '', '', '', '', 'en', '', now() from generate_series(1, 250)`);
    expect(await desk("GET /staff/feedback?size=50")).toMatchObject({ total: 150, hasMore: true });
    expect(await desk("GET /staff/feedback?size=50&page=4")).toMatchObject({ total: 250, hasMore: false });
  });

  test("a photo is kept or deleted", async () => {
    const [kept, deleted] = await waitingIn(desk, "photos");
    await desk(`POST /staff/photos/${kept.id}/approve`);
    await desk(`DELETE /staff/photos/${deleted.id}`);
    expect(await waitingIn(desk, "photos")).toEqual([]);
    expect(await imageOf(`photos/${kept.id}`)).toBe("image/webp");
    expect((await desk(`GET /staff/photos/${deleted.id}/image`)).status).toBe(404);
  });

  test("items are exported with no formula, and one that cannot be sent is refunded and frees its cap", async () => {
    const [player] = await clearedPlayers(demo, 1, { points: 100 });
    const draft = { title: { en: "=Mug" }, benefit: { type: "STANDARD" }, cap: { count: 1, period: "ever" } };
    const rewardId = await offer(demo, draft);
    const { id } = (await redeem(demo, player, rewardId)).body;
    expect(await desk("GET /staff/shipments/csv")).toContain(",'=Mug,1,Sandbox Player,100 Sample Trail,");
    expect(await auditOf(demo, player)).toEqual(["export shipment"]);

    await desk(`POST /staff/players/${player.id}/shipments/${id}/refund`);
    expect((await desk(`POST /staff/players/${player.id}/shipments/${id}/send`)).key).toBe("desk.notWaiting");
    expect((await demo.api("GET /me/history/rewards", player)).body.items[0].status.label).toBe("Refunded");
    expect(JSON.stringify(await demo.mailTo(player.email))).toContain("given you back 100 points");
    const again = (await redeem(demo, player, rewardId)).body;
    await desk(`POST /staff/players/${player.id}/shipments/${again.id}/send`);
    expect((await waitingIn(desk, "shipments")).filter(({ playerId }) => playerId === player.id)).toEqual([]);
  });

  test("an order is refunded from the timeline, once", async () => {
    const [player] = await clearedPlayers(demo, 1);
    const order = await purchase(demo, player, 5);
    const line = async () => (await timelineOf(desk, player, "kind=orders")).items[0];
    await expect.poll(line).toMatchObject({ title: "$5 for 5,000 tokens", refundableOrderId: order.id });
    await desk(`POST /staff/orders/${order.id}/refund`, {});
    expect(await line()).toMatchObject({ status: { label: "Refunded" }, refundableOrderId: null });
    expect((await demo.balances(player)).tokens).toBe(0);
    expect((await desk(`POST /staff/orders/${order.id}/refund`, {})).key).toBe("order.notPaid");
  });

  test("a notice for the wrong amount waits for a person, who can credit it", async () => {
    const [player] = await clearedPlayers(demo, 1);
    await deliver(demo, signedNotice(demo, (await placeOrder(demo, player)).body, { totalAmount: "4.99" }));
    const [notice] = await waitingIn(desk, "payment-notices");
    expect(notice).toMatchObject({ concern: "wrongAmount", amountCents: 499, orderCents: 500, playerId: player.id });
    await desk(`POST /staff/payment-notices/${notice.id}/decide`, { decision: "credit" });
    expect((await demo.balances(player)).tokens).toBe(5000);
    expect(await auditOf(demo, player)).toEqual(["list notice", "decide notice"]);
  });
});
