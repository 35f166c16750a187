import { afterAll, beforeAll, expect, test } from "vitest";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { clearedPlayers, offer, receiptOf, redeem } from "../support/rewards.ts";

const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (items, send) => Promise.all(items.map((item, place) => send(place % 2 ? demo : second, item, place)));

async function offerOnBoth(draft) {
  const id = await offer(demo, draft);
  await expect.poll(async () => (await second.api(`GET /rewards/${id}`)).status).toBe(200);
  return id;
}

test.each([7, 49])("fifty players racing for a stock of %i get exactly that many", async (stock) => {
  const [players, id] = [await clearedPlayers(demo, 50, { points: 100 }), await offerOnBoth({ stock })];
  expect(tally(await atOnce(players, (node, player) => redeem(node, player, id)))).toEqual({
    201: stock,
    "reward.soldOut": 50 - stock,
  });
  expect((await demo.api(`GET /rewards/${id}`)).body.remaining).toBe(0);
  expect((await Promise.all(players.map(demo.balances))).filter(({ points }) => points === 0)).toHaveLength(stock);
});

test("calls that share a statement each take their own quantity, from their own reward", async () => {
  const players = await clearedPlayers(demo, 50, { points: 300 });
  const ids = [await offerOnBoth({ stock: 100 }), await offerOnBoth({ stock: 100 })];
  const answers = await atOnce(players, (node, player, place) =>
    place < 20 ? redeem(node, player, ids[0], 3) : redeem(node, player, ids[1], 2),
  );
  expect(tally(answers)).toEqual({ 201: 50 });
  for (const id of ids) expect((await demo.api(`GET /rewards/${id}`)).body.remaining).toBe(40);
});

test("racing players never share a partner's code", async () => {
  const players = await clearedPlayers(demo, 50, { points: 100 });
  const id = await offerOnBoth({ benefit: { type: "EXTERNAL" }, stock: 30 });
  const answers = await atOnce(players, (node, player) => redeem(node, player, id));
  expect(tally(answers)).toEqual({ 201: 30, "reward.soldOut": 20 });
  const receipts = await Promise.all(
    answers.flatMap((answer, place) => (answer.status === 201 ? receiptOf(demo, players[place], answer) : [])),
  );
  expect(new Set(receipts.flatMap(({ codes }) => codes.map(({ code }) => code))).size).toBe(30);
});

test.each([
  { limit: "a balance", draft: { cost: 300 }, refusal: "balance.insufficient" },
  { limit: "a cap", draft: { cap: { count: 3, period: "ever" } }, refusal: "reward.capReached" },
  { limit: "the day's tokens", draft: { currency: "tokens", cost: 480 }, refusal: "reward.dailyLimit" },
])("fifty redemptions by one player never pass $limit", async ({ draft, refusal }) => {
  const [[player], id] = [await clearedPlayers(demo, 1, { points: 1000, tokens: 9000 }), await offerOnBoth(draft)];
  expect(tally(await atOnce(Array(50).fill(id), (node) => redeem(node, player, id)))).toEqual({
    201: 3,
    [refusal]: 47,
  });
});

test("a redemption that is retried while it runs happens once, and twenty tills spend its coupon once", async () => {
  const [[player], id] = [await clearedPlayers(demo, 1, { points: 1000 }), await offerOnBoth({ stock: 9 })];
  const answers = await atOnce(Array(20).fill(id), (node) => redeem(node, player, id, 1, { key: "once" }));
  expect(answers.map(({ body }) => body)).toEqual(Array(20).fill(answers[0].body));
  expect((await demo.balances(player)).points).toBe(900);

  const [{ code }] = (await receiptOf(demo, player, answers[0])).coupons;
  const spends = await atOnce(answers, (node) =>
    node.api("POST /coupon-spends", { token: demo.feedKey, body: { code } }),
  );
  expect(tally(spends)).toEqual({ 201: 1, "coupon.spent": 19 });
});
