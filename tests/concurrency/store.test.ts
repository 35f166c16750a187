import { afterAll, beforeAll, expect, test } from "vitest";
import { refundOrder } from "#server/features/store/index.ts";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { clearedPlayers } from "../support/rewards.ts";
import { deliver, placeOrder, purchase, signedNotice } from "../support/store.ts";

const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, place) => send(place % 2 ? demo : second, place)));

test.each([
  { limit: "the club's", own: null, most: 10_000 },
  { limit: "the player's own", own: 6000, most: 6000 },
])("racing orders never pass $limit limit", async ({ own, most }) => {
  const players = await clearedPlayers(demo, 5);
  for (const player of players) {
    await demo.api("PATCH /me/purchase-limits", { ...player, body: { week: own } });
    // Each is another cart, of $35 to $60, so that none takes up an earlier order.
    const answers = await atOnce(6, (node, place) => placeOrder(node, player, 5, 7 + place));
    const placed = answers.filter(({ status }) => status === 201);
    expect(placed.length).toBeGreaterThan(0);
    expect(placed.reduce((sum, { body }) => sum + body.totalCents, 0)).toBeLessThanOrEqual(most);
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(6 - placed.length);
  }
});

test("one notice on two nodes at once, among other payments for the order, credits once", async () => {
  const [player] = await clearedPlayers(demo, 1);
  const { body: order } = await placeOrder(demo, player);
  const notice = signedNotice(demo, order);
  const answers = await atOnce(20, (node, place) => deliver(node, place < 14 ? notice : signedNotice(demo, order)));
  expect(tally(answers)).toEqual({ 200: 20 });
  expect((await demo.balances(player)).tokens).toBe(5000);
  expect(await demo.rows("select count(*) from payment_notices where concern = 'paidTwice'")).toEqual([{ count: 6 }]);
});

test("a refund among racing plays takes back exactly the order's tokens", async () => {
  const [player] = await clearedPlayers(demo, 1);
  const order = await purchase(demo, player, 5);
  const [plays] = await Promise.all([
    atOnce(20, (node) => node.api("POST /arcade/games/PACMAN/plays", { ...player, body: { wager: 60 } })),
    refundOrder(demo.club, order.id),
  ]);
  const won = plays.filter(({ status }) => status === 201).reduce((sum, { body }) => sum + body.prize - 60, 0);
  const { tokens, owedTokens } = await demo.balances(player);
  expect(tokens - owedTokens).toBe(won);
});
