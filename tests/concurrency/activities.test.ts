import { afterAll, beforeAll, expect, test } from "vitest";
import { makeTickets } from "#demo/sandbox/make-tickets.ts";
import { choice, complete, completionsOf, makeActivity, makeLink, redeem, shownTo } from "../support/activities.ts";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite("PostgreSQL");
let second;
let link;
let poll;
beforeAll(async () => {
  link = await makeLink(demo, { details: { cap: { count: 3, period: "day" } } });
  poll = await makeActivity(demo, "poll", { questions: [choice("one", "a", "b"), choice("two", "a", "b")] });
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (items, send) => Promise.all(items.map((item, place) => send(place % 2 ? demo : second, item, place)));
const fifty = Array.from({ length: 50 }, (_, place) => `RACE${place}`);

test.each([1, 7])("fifty players racing for a code with %i uses get that many", async (uses) => {
  await demo.importText("codes", `code,uses\nSCARCE${uses},${uses}`);
  const answers = await atOnce(await demo.players(50), (node, player) => redeem(node, player, `SCARCE${uses}`));
  expect(tally(answers)).toEqual({ 201: uses, "code.usedUp": 50 - uses });
});

test("one player gets a shared code once, ten guesses, and no more codes than the cap", async () => {
  const [repeater, guesser, hoarder] = await demo.players(3);
  expect(tally(await atOnce(fifty, (node) => redeem(node, repeater, "SAGUARO")))).toEqual({
    201: 1,
    "code.alreadyUsed": 49,
  });
  expect(tally(await atOnce(fifty, (node, code) => redeem(node, guesser, code)))).toEqual({
    "code.invalid": 10,
    "code.lockedOut": 40,
  });
  await demo.importText("codes", ["code", ...fifty].join("\n"));
  expect(tally(await atOnce(fifty, (node, code) => redeem(node, hoarder, code)))).toEqual({
    201: 5,
    "activity.limitReached": 45,
  });
  expect((await demo.balances(hoarder)).points).toBe(250);
});

test("fifty completions at once stop at the cap, and with one key they are one", async () => {
  const [player, retrier] = await demo.players(2);
  expect(tally(await atOnce(fifty, (node) => complete(node, player, link)))).toEqual({
    201: 3,
    "activity.limitReached": 47,
  });
  expect(tally(await atOnce(fifty, (node) => complete(node, retrier, link, {}, { key: "once" })))).toEqual({ 201: 50 });
  expect([(await demo.balances(player)).points, (await demo.balances(retrier)).points]).toEqual([30, 10]);
});

test("every one of a hundred votes at once is counted", async () => {
  const players = await demo.players(100);
  await atOnce(players, (node, player, place) =>
    complete(node, player, poll, { answers: { one: ["a"], two: [place < 30 ? "a" : "b"] } }),
  );
  expect((await shownTo(demo, players[0], poll)).task.votes).toEqual({ one: { a: 100 }, two: { a: 30, b: 70 } });
});

test("tickets that complete a collection together pay it once", async () => {
  const player = await demo.player();
  const tickets = [];
  for (const game of [1407, 1409, 1403])
    tickets.push(...(await makeTickets(demo.club, { kind: "scratch", game, count: 10, priceCents: 100 })));
  expect(tally(await atOnce(tickets, (node, ticket) => node.enter(player, ticket)))).toEqual({ 201: 30 });
  expect((await completionsOf(demo, player)).items).toMatchObject([{ type: "collection", points: 500 }]);
});
