import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { decideNotice, findOrder, noticesToReview, recordReversal, refundOrder } from "#server/features/store/index.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";
import { BILLING, deliver, payWith, placeOrder, purchase, signedNotice, statusOf } from "../support/store.ts";

const MINUTE = 60_000;

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine);
  const buyer = async () => (await clearedPlayers(demo, 1))[0];
  const tokensOf = async (player) => (await demo.balances(player)).tokens;
  const waiting = async ({ id }) =>
    (await noticesToReview(demo.club, { page: 0, size: 100 })).items.filter(({ orderId }) => orderId === id);
  const concernsOf = async (order) => (await waiting(order)).map(({ concern }) => concern);
  const subjectsTo = ({ email }) => expect.poll(async () => (await demo.mailTo(email)).map(({ subject }) => subject));
  async function openOrder(dollars, quantity) {
    const player = await buyer();
    return [player, (await placeOrder(demo, player, dollars, quantity)).body];
  }
  async function dispute(details, chargeback = {}, secret = "sandbox-secret") {
    const body = {
      Chargeback: { Type: "Chargeback", ReportedAmount: 5, ReportedCurrency: "USD", ...chargeback },
      TransactionDetails: details,
    };
    const headers = { checksum: hash("sha256", secret + JSON.stringify(body)) };
    return (await demo.api("POST /payment-notices", { body, headers })).status;
  }

  test("a buyer who closes the window gets their tokens, a receipt, and a cart without what they bought", async () => {
    const player = await buyer();
    const items = [
      { bundleId: 2, quantity: 2 },
      { bundleId: 3, quantity: 1 },
    ];
    await demo.api("PUT /me/cart", { ...player, body: { items } });
    const { body: order } = await placeOrder(demo, player, 10, 2);
    await payWith(order);
    expect([await tokensOf(player), await statusOf(demo, player, order)]).toEqual([22_000, "paid"]);
    expect((await demo.api("GET /me/cart", player)).body.items).toEqual([items[1]]);
    await subjectsTo(player).toEqual(["Your receipt for 22,000 tokens"]);
    const [{ text }] = await demo.mailTo(player.email);
    expect(text).toContain("2 × Token Pouch (11,000 tokens): $20\nTotal paid: $20");
    expect(text).toContain(order.id);
  });

  test("a notice that comes five times at once, and again by GET, credits once and always gets 200", async () => {
    const [player, order] = await openOrder();
    const notice = signedNotice(demo, order);
    const answers = await Promise.all(Array.from({ length: 5 }, () => deliver(demo, notice)));
    answers.push(await demo.api(`GET /payment-notices?${new URLSearchParams(notice)}`));
    expect(tally(answers)).toEqual({ 200: 6 });
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([5000, []]);
    expect((await demo.api("GET /me/history/tokens", player)).body.items).toMatchObject([
      { amount: 5000, detail: expect.stringContaining(order.id) },
    ]);
  });

  test("an amount without cents, and the other spelling of a name, are read", async () => {
    const [player, order] = await openOrder();
    const { PPP_TransactionID, ...rest } = signedNotice(demo, order, { totalAmount: "5" });
    await deliver(demo, { ...rest, PPP_TransactionId: PPP_TransactionID });
    expect(await tokensOf(player)).toBe(5000);
  });

  test("forged notices are refused", async () => {
    const [player, order] = await openOrder(50);
    const good = signedNotice(demo, order);
    const { body: cheap } = await placeOrder(demo, player, 5);
    const request = new URL(order.paymentUrl).searchParams;
    const signedText = [...request.values()].slice(0, -1).join("");
    const forgeries = [
      { status: "OK", productId: order.id },
      { ...good, advanceResponseChecksum: "" },
      signedNotice(demo, order, {}, "another-secret"),
      { ...signedNotice(demo, order, { Status: "DECLINED" }), Status: "APPROVED" },
      { ...signedNotice(demo, cheap), productId: order.id },
      { ...signedNotice(demo, order, { totalAmount: "5.00" }), totalAmount: "50.00" },
      // The same signed text, cut in another place.
      { ...good, responseTimeStamp: `${good.responseTimeStamp}9`, PPP_TransactionID: good.PPP_TransactionID.slice(1) },
      { ...good, totalAmount: signedText, advanceResponseChecksum: request.get("checksum") },
    ];
    expect(tally(await Promise.all(forgeries.map((each) => deliver(demo, each))))).toEqual({
      "payment.noticeInvalid": forgeries.length,
    });
    expect([await tokensOf(player), await statusOf(demo, player, order)]).toEqual([0, "open"]);
  });

  test("what the club signs begins and ends with values that the buyer cannot choose", async () => {
    const [, order] = await openOrder();
    const request = new URL(order.paymentUrl).searchParams;
    expect([[...request.keys()][0], [...request.keys()].at(-2)]).toEqual(["merchant_id", "version"]);
    expect(Object.fromEntries(request)).toMatchObject({ total_amount: "5.00", phone1: "6025550188", zip: "85701" });
    request.set("total_amount", "0.01");
    const back = await payWith({ paymentUrl: `${demo.partnerOrigin}/ppp/purchase.do?${request}` });
    expect(back.searchParams.get("Error")).toBe("Invalid checksum");
  });

  test.each([
    { change: { totalAmount: "4.99" }, concern: "wrongAmount" },
    { change: { totalAmount: "50.00" }, concern: "wrongAmount" },
    { change: { currency: "MXN" }, concern: "wrongAmount" },
    { change: { transactionType: "Credit" }, concern: "unexpected" },
    { change: { transactionType: "Auth" }, concern: "unexpected" },
    { change: { Status: "SUCCESS" }, concern: "unexpected" },
  ])("a signed notice with $change credits nothing, and waits for staff", async ({ change, concern }) => {
    const [player, order] = await openOrder();
    const notice = signedNotice(demo, order, change);
    expect(tally([await deliver(demo, notice), await deliver(demo, notice)])).toEqual({ 200: 2 });
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([0, [concern]]);
  });

  test("staff can credit such an order once, or dismiss a notice that names no order", async () => {
    const [player, order] = await openOrder();
    await deliver(demo, signedNotice(demo, order, { totalAmount: "5.01" }));
    const [notice] = await waiting(order);
    expect(notice.playerId).toBe(player.id);
    await expect(decideNotice(demo.club, notice.id, "refunded")).rejects.toThrow("order.notPaid");
    await decideNotice(demo.club, notice.id, "credit");
    await expect(decideNotice(demo.club, notice.id, "credit")).rejects.toThrow("payment.alreadyReviewed");
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([5000, []]);

    await deliver(demo, signedNotice(demo, { ...order, id: "0".repeat(20) }));
    const [stray] = await waiting({ id: null });
    expect(stray.concern).toBe("unknownOrder");
    await expect(decideNotice(demo.club, stray.id, "credit")).rejects.toThrow("request.invalid");
    await decideNotice(demo.club, stray.id, "dismiss");
    expect((await waiting({ id: null })).map(({ id }) => id)).not.toContain(stray.id);
  });

  test.each([
    { statuses: ["PENDING"], status: "pending", tokens: 0 },
    { statuses: ["PENDING", "APPROVED"], status: "paid", tokens: 5000 },
    { statuses: ["APPROVED", "PENDING", "DECLINED", "ERROR"], status: "paid", tokens: 5000 },
    { statuses: ["DECLINED", "APPROVED"], status: "paid", tokens: 5000 },
    { statuses: ["PENDING", "DECLINED"], status: "declined", tokens: 0 },
    { statuses: ["DECLINED", "PENDING"], status: "declined", tokens: 0 },
  ])("$statuses for one payment leave the order $status", async ({ statuses, status, tokens }) => {
    const [player, order] = await openOrder();
    const { PPP_TransactionID } = signedNotice(demo, order);
    for (const Status of statuses) await deliver(demo, signedNotice(demo, order, { Status, PPP_TransactionID }));
    expect([await statusOf(demo, player, order), await tokensOf(player)]).toEqual([status, tokens]);
  });

  test("a second payment for one order credits nothing more, and waits for staff", async () => {
    const [player, order] = await openOrder();
    await payWith(order);
    await payWith(order);
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([5000, ["paidTwice"]]);
    await expect(decideNotice(demo.club, (await waiting(order))[0].id, "refunded")).rejects.toThrow("secondPayment");
  });

  test("a buyer who resends their own return with other unsigned fields gains nothing", async () => {
    const [[player, order], victim] = [await openOrder(), await purchase(demo, await buyer(), 5)];
    const { TransactionID } = signedNotice(demo, order);
    const genuine = signedNotice(demo, order, { TransactionID });
    const { transactionId } = await findOrder(demo.club, victim.id);
    await deliver(demo, { ...genuine, TransactionID: transactionId, merchant_unique_id: victim.id });
    await deliver(demo, genuine);
    await deliver(demo, { ...genuine, transactionType: "Credit" });
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([5000, ["conflictingCopies"]]);
    await expect(refundOrder(demo.club, order.id)).rejects.toThrow("payment.refundElsewhere");
    await recordReversal(demo.club, order.id, "refunded");
    expect([await tokensOf(player), (await findOrder(demo.club, victim.id)).status]).toEqual([0, "paid"]);
  });

  test("a refund takes the tokens back once, though the provider both answers and notifies", async () => {
    const player = await buyer();
    const [order] = [await purchase(demo, player, 5), await purchase(demo, player, 10)];
    await Promise.allSettled([refundOrder(demo.club, order.id), refundOrder(demo.club, order.id)]);
    await demo.moveClockBy(0);
    await expect(refundOrder(demo.club, order.id)).rejects.toThrow("order.notPaid");
    expect([await tokensOf(player), await statusOf(demo, player, order)]).toEqual([11_000, "refunded"]);
    expect(await concernsOf(order)).toEqual([]);
    await subjectsTo(player).toContain("Your refund of $5");
  });

  test("a refund that the provider does not confirm takes nothing, until its notice names it", async () => {
    const [player, order] = await openOrder();
    await deliver(demo, signedNotice(demo, order));
    await expect(refundOrder(demo.club, order.id)).rejects.toThrow("payment.refundDeclined");
    await deliver(demo, signedNotice(demo, order, { transactionType: "Credit", clientUniqueId: "0".repeat(32) }));
    expect([await tokensOf(player), await concernsOf(order)]).toEqual([5000, ["unexpected"]]);

    const [{ refund_id }] = await demo.rows("select refund_id from orders where id = $1", [order.id]);
    const ours = { transactionType: "Credit", productId: "", clientUniqueId: refund_id };
    await deliver(demo, signedNotice(demo, order, ours));
    expect([await tokensOf(player), await statusOf(demo, player, order)]).toEqual([0, "refunded"]);
  });

  test("a chargeback of spent tokens leaves them owed, which blocks buying until they are repaid", async () => {
    const player = await buyer();
    const order = await purchase(demo, player, 5, "chargeback");
    await redeem(demo, player, await offer(demo, { currency: "tokens", cost: 30 }));
    await demo.moveClockBy(3 * MINUTE);
    await expect.poll(() => demo.balances(player)).toMatchObject({ tokens: 0, owedTokens: 30 });
    expect(await statusOf(demo, player, order)).toBe("chargedBack");
    expect((await placeOrder(demo, player)).body.key).toBe("store.tokensOwed");
    await demo.api("POST /daily-bonus", { ...player, body: {} });
    expect(await demo.balances(player)).toMatchObject({ tokens: 20, owedTokens: 0 });
    expect((await placeOrder(demo, player)).status).toBe(201);
  });

  test("a chargeback that overtakes its sale leaves no tokens; a forged or partial one takes none", async () => {
    const [player, order] = await openOrder();
    const sale = signedNotice(demo, order);
    expect(await dispute({ TransactionId: sale.TransactionID, ClientUniqueId: order.id })).toBe(200);
    await deliver(demo, sale);
    expect([await tokensOf(player), await statusOf(demo, player, order)]).toEqual([0, "chargedBack"]);

    const other = await purchase(demo, player, 5);
    const details = { TransactionId: (await findOrder(demo.club, other.id)).transactionId };
    expect(await dispute(details, {}, "another-secret")).toBe(400);
    await dispute(details, { Type: "Retrieval" });
    await dispute(details, { ReportedAmount: 2.5 });
    expect([await tokensOf(player), await concernsOf(other)]).toEqual([5000, ["wrongAmount", "unexpected"]]);
    await decideNotice(demo.club, (await waiting(other))[0].id, "chargedBack");
    expect(await tokensOf(player)).toBe(0);
  });

  test("a signed event that cannot be read still reaches staff", async () => {
    expect(await dispute("in a form that we do not know")).toBe(200);
    expect((await waiting({ id: null }))[0].paymentId).toMatch(/^event /);
  });

  test("the sandbox's control panel settles a pending payment", async () => {
    const [player, order] = await openOrder();
    const id = (await payWith(order, "pending")).searchParams.get("PPP_TransactionID");
    expect(await statusOf(demo, player, order)).toBe("pending");
    await fetch(`${demo.partnerOrigin}/ppp/payments/${id}/APPROVED`, { method: "POST" });
    expect(await tokensOf(player)).toBe(5000);
  });

  test("a late notice still credits, during an outage too, and staff hear if it passed a limit", async () => {
    const [[player, order], [other, modest]] = [await openOrder(50, 2), await openOrder()];
    await demo.moveClockBy(31 * MINUTE);
    expect(await statusOf(demo, player, order)).toBe("lapsed");
    await demo.api("PATCH /me/purchase-limits", { ...player, body: { day: 5000 } });
    await demo.withSettings({ "outage.isOn": true, "flags.LL_PAYMENT_ENABLED": false });
    await Promise.all([payWith(order), payWith(modest)]);
    const wallets = "select tokens from wallets where player_id = any($1) order by player_id";
    expect(await demo.rows(wallets, [[player.id, other.id]])).toEqual([{ tokens: 150_000 }, { tokens: 5000 }]);
    expect([await concernsOf(order), await concernsOf(modest)]).toEqual([["overLimit"], []]);
  });

  test("download has the store's data; erasure leaves none of it, and staff hear of a payment after it", async () => {
    const player = await buyer();
    const billing = { ...BILLING, lastName: "Forgettable" };
    const { body: order } = await placeOrder(demo, player, 5, 1, { body: { billing }, key: "once" });
    expect((await demo.api("GET /me/data", player)).body).toMatchObject({
      billing: { lastName: "Forgettable" },
      orders: [{ id: order.id }],
    });
    await demo.api("POST /me/erasure", { ...player, body: { currentPassword: player.password } });
    await payWith(order);
    expect(await concernsOf(order)).toEqual(["playerBarred"]);
    for (const table of ["shoppers", "orders", "payment_notices", "idempotency_records"]) {
      expect(await demo.rows(`select 1 from ${table} row where row::text like '%Forgettable%'`)).toEqual([]);
    }
  });
});
