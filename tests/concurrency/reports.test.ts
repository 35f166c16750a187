import { expect, test } from "vitest";
import { entrySteps } from "#server/features/drawings/index.ts";
import { foldReports } from "#server/features/reports/index.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { demoForSuite } from "../support/demo.ts";
import { enteredDrawing } from "../support/drawings.ts";
import { wager } from "../support/lounge.ts";
import { expectExactReports } from "../support/reports.ts";

const demo = demoForSuite();

test("an entry that commits after a later one has been counted takes its own day, and the reach with it", async () => {
  const player = await demo.player();
  const drawingId = await enteredDrawing(demo.club, []);
  const enter = (trx, sourceKey, daysAgo) =>
    writeIn(
      trx,
      entrySteps(player.id, sourceKey, [{ drawingId, count: 2 }], new Date(demo.club.now() - daysAgo * DAY_MS)),
    );
  const [written, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const slow = demo.club.transaction(async (trx) => {
    written.resolve(await enter(trx, "slow", 2));
    await released.promise;
  });
  await written.promise;
  await demo.club.transaction((trx) => enter(trx, "quick", 0));
  await expectExactReports(demo, "last=3").finally(released.resolve);
  await slow;
  await expectExactReports(demo, "last=3");
});

test("folds that race each other and the players count everything once", async () => {
  const [players, tickets] = [await demo.players(40, { tokens: 10 }), await demo.tickets(40)];
  const acts = players.map(async (player, place) => {
    const answers = await Promise.all([demo.enter(player, tickets[place]), wager(demo, player)]);
    await foldReports(demo.club);
    return answers.map(({ status }) => status);
  });
  expect(new Set((await Promise.all(acts)).flat())).toEqual(new Set([201]));
  await expectExactReports(demo, "last=3");
});
