import { afterAll, beforeAll, expect, test } from "vitest";
import { sandboxBeacon } from "#demo/sandbox/beacon.ts";
import { closeDrawing } from "#server/features/drawings/index.ts";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { drawingOf } from "../support/drawings.ts";
import { clearedPlayers } from "../support/rewards.ts";
import { buyEntries, freeEntryForm, sweepstakesFor, sweepstakesOf } from "../support/sweepstakes.ts";

const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const atOnce = (items, send) => Promise.all(items.map((item, place) => send(place % 2 ? demo : second, item, place)));
const sendForm = (node, { token }, id, body, key) =>
  node.api(`POST /sweepstakes/${id}/free-entries`, { token, body, key });

async function openOnBoth(changes) {
  const id = await sweepstakesFor(demo, changes);
  await expect.poll(async () => (await sweepstakesOf(second, id)).drawing).toBeTruthy();
  return id;
}

test.each([
  { limit: "the balance", tokens: 700, bought: 3, refusal: "balance.insufficient" },
  { limit: "the day's 1,440", tokens: 9000, bought: 7, refusal: "reward.dailyLimit" },
])("forty entries at once in two sweepstakes never pass $limit", async ({ tokens, bought, refusal }) => {
  const [player] = await clearedPlayers(demo, 1, { tokens });
  const ids = [await openOnBoth({ cost: 200 }), await openOnBoth({ cost: 200 })];
  const answers = await atOnce(Array(40).fill(), (node, _, place) => buyEntries(node, player, ids[(place >> 1) % 2]));
  expect(tally(answers)).toEqual({ 201: bought, [refusal]: 40 - bought });
  const shown = await Promise.all(ids.map((id) => sweepstakesOf(demo, id, player)));
  expect(shown[0].myEntries + shown[1].myEntries).toBe(bought);
  expect((await demo.balances(player)).tokens).toBe(tokens - bought * 200);
});

test("twelve free claims at once in two sweepstakes give one entry, and retries of one give its answer", async () => {
  const [racer, retrier] = await clearedPlayers(demo, 2);
  const ids = [await openOnBoth(), await openOnBoth()];
  const forms = await Promise.all(Array.from({ length: 12 }, () => freeEntryForm(demo, racer)));
  const answers = await atOnce(forms, (node, form, place) => sendForm(node, racer, ids[(place >> 1) % 2], form));
  expect(tally(answers)).toEqual({ 201: 1, "freeEntry.tooSoon": 11 });

  const copies = Array(10).fill(await freeEntryForm(demo, retrier));
  expect(tally(await atOnce(copies, (node, form) => sendForm(node, retrier, ids[0], form, "once")))).toEqual({
    201: 10,
  });
  expect((await sweepstakesOf(demo, ids[0], retrier)).myEntries).toBe(1);
});

test("entries that race a drawing's close are each in the drawing that their answer names", async () => {
  const [players, id] = [await clearedPlayers(demo, 16, { tokens: 10 }), await openOnBoth()];
  const { drawingId } = (await sweepstakesOf(demo, id)).drawing;
  const forms = await Promise.all(players.map((player) => freeEntryForm(demo, player)));
  const enter = (node, player, place) =>
    place & 2 ? buyEntries(node, player, id) : sendForm(node, player, id, forms[players.indexOf(player)]);
  const early = await atOnce(players.slice(0, 4), enter);
  const [racing] = await Promise.all([
    atOnce(players.slice(4), enter),
    closeDrawing(demo.club, drawingId, sandboxBeacon(demo.club).chain),
  ]);
  const answers = [...early, ...racing];
  expect(tally(answers)).toEqual({ 201: 16 });
  for (const [entered, inIt] of Map.groupBy(answers, ({ body }) => body.drawingId)) {
    expect((await drawingOf(demo, entered)).entryCount).toBe(inIt.length);
  }
});
