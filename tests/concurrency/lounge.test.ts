import { afterAll, beforeAll, expect, test } from "vitest";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { claimBonus, convert, wager } from "../support/lounge.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";

const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, place) => send(place % 2 ? demo : second, place)));

test("racing plays each spend tokens that were there", async () => {
  const player = await demo.player({ tokens: 180 });
  const answers = await atOnce(50, (node) => wager(node, player, 60));
  const plays = answers.filter(({ status }) => status === 201).map(({ body }) => body);
  expect(plays.length + (tally(answers)["balance.insufficient"] ?? 0)).toBe(50);
  expect(plays.length).toBeGreaterThanOrEqual(3);

  let tokens = 180;
  for (const { prize, balances } of plays.sort((one, other) => one.balances.version - other.balances.version)) {
    expect(tokens).toBeGreaterThanOrEqual(60);
    tokens += prize - 60;
    expect(balances.tokens).toBe(tokens);
  }
  expect((await demo.balances(player)).tokens).toBe(tokens);
  expect((await demo.api("GET /me/reveals", player)).body.total).toBe(plays.length);
});

test("a play that is retried while it runs has one outcome", async () => {
  const player = await demo.player({ tokens: 1000 });
  const answers = await atOnce(20, (node) => wager(node, player, 10, { key: "once" }));
  expect(answers.map(({ body }) => body)).toEqual(Array(20).fill(answers[0].body));
  expect((await demo.balances(player)).tokens).toBe(990 + answers[0].body.prize);
});

test("ten players who each claim the bonus ten times at once get it once", async () => {
  const players = await demo.players(10);
  const answers = await atOnce(100, (node, place) => claimBonus(node, players[Math.floor(place / 10)]));
  expect(tally(answers)).toEqual({ 201: 10, "bonus.alreadyClaimed": 90 });
  for (const player of players) expect((await demo.balances(player)).tokens).toBe(50);
});

test("racing conversions never overspend", async () => {
  const player = await demo.player({ points: 750 });
  expect(tally(await atOnce(30, (node) => convert(node, player, 200)))).toEqual({ 201: 3, "balance.insufficient": 27 });
  expect(await demo.balances(player)).toMatchObject({ points: 150, tokens: 60 });
});

test("100 points pay for one of twenty redemptions and conversions sent at once", async () => {
  const [[player], id] = [await clearedPlayers(demo, 1, { points: 100 }), await offer(demo, { cost: 100 })];
  await expect.poll(async () => (await second.api(`GET /rewards/${id}`)).status).toBe(200);
  const answers = await atOnce(20, (node, place) =>
    place % 4 < 2 ? redeem(node, player, id) : convert(node, player, 100),
  );
  expect(tally(answers)).toEqual({ 201: 1, "balance.insufficient": 19 });
  expect((await demo.balances(player)).points).toBe(0);
  expect(
    await demo.rows("select sum(available)::integer from postings where player_id = $1 and currency = 'points'", [
      player.id,
    ]),
  ).toEqual([{ sum: 0 }]);
});
