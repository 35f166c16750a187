import { afterAll, beforeAll, expect, test } from "vitest";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { adjust, deskOf } from "../support/desk.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";

const demo = demoForSuite("PostgreSQL");
let second;
/** Members of staff, who take turns at the two nodes. */
let desks;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
  desks = await Promise.all(Array.from({ length: 12 }, (_, place) => deskOf(place % 2 ? demo : second)));
});
afterAll(() => second.stop());

const count = (answers, outcome) =>
  answers.filter((answer) => (answer.key ?? answer.status ?? "done") === outcome).length;
const pointsOf = async (player) => (await demo.balances(player)).points;

test("adjustments made at once do not pass the threshold together", async () => {
  const player = await demo.player();
  const answers = await Promise.all(desks.map((desk) => adjust(desk, player, 300)));
  expect([count(answers, "applied"), count(answers, "waiting"), await pointsOf(player)]).toEqual([3, 9, 900]);
});

test("one request sent many times is one adjustment", async () => {
  const player = await demo.player();
  const answers = await Promise.all(desks.map(() => adjust(desks[0], player, 10, { key: "once" })));
  expect([new Set(answers.map(({ adjustmentId }) => adjustmentId)).size, await pointsOf(player)]).toEqual([1, 10]);
});

test("of approvals and refusals at once, one counts", async () => {
  const player = await demo.player();
  const [asker, ...others] = desks;
  const { adjustmentId } = await adjust(asker, player, 5000);
  const how = (place) => (place % 3 === 2 ? "decline" : "approve");
  const answers = await Promise.all(
    others.map((desk, place) => desk(`POST /staff/adjustments/${adjustmentId}/${how(place)}`)),
  );
  expect([count(answers, "done"), count(answers, "desk.notWaiting")]).toEqual([1, 10]);
  expect(await pointsOf(player)).toBe(how(answers.findIndex(({ key }) => !key)) === "approve" ? 5000 : 0);
});

test("approvals that each fit the balance never overdraw it together", async () => {
  const player = await demo.player({ points: 5000 });
  const asked = await Promise.all(desks.slice(1).map(() => adjust(desks[0], player, -2000)));
  const answers = await Promise.all(
    asked.map(({ adjustmentId }, place) => desks[place + 1](`POST /staff/adjustments/${adjustmentId}/approve`)),
  );
  expect([count(answers, "done"), count(answers, "adjustment.tooMuch")]).toEqual([2, 9]);
  expect(await demo.balances(player)).toMatchObject({ points: 1000, owedPoints: 0 });
});

test("an item is sent or refunded, once", async () => {
  const [player] = await clearedPlayers(demo, 1, { points: 100 });
  const { id } = (await redeem(demo, player, await offer(demo, { benefit: { type: "STANDARD" } }))).body;
  const how = (place) => (place % 3 === 2 ? "send" : "refund");
  const answers = await Promise.all(
    desks.map((desk, place) => desk(`POST /staff/players/${player.id}/shipments/${id}/${how(place)}`)),
  );
  expect(count(answers, "done")).toBe(1);
  expect(await pointsOf(player)).toBe(how(answers.findIndex(({ key }) => !key)) === "refund" ? 100 : 0);
});
