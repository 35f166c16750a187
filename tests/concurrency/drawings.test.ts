import { afterAll, beforeAll, expect, test } from "vitest";
import { sandboxBeacon } from "#demo/sandbox/beacon.ts";
import { addPromotion, closeDrawing, disqualify } from "#server/features/drawings/index.ts";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { DAY_MS, HOUR_MS } from "#shared/rules/club-time.ts";
import { tally } from "../support/client.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import {
  cash,
  claim,
  drawingOf,
  enteredDrawing,
  filesOf,
  mailAbout,
  pastDrawing,
  promotionFor,
  winPrize,
  withoutSampleDrawings,
} from "../support/drawings.ts";

const demo = demoForSuite("PostgreSQL");
let second;
beforeAll(async () => {
  await withoutSampleDrawings(demo);
  second = await startProcess("demo", demo.env);
});
afterAll(() => second.stop());

const moveBoth = (time) =>
  Promise.all([demo, second].map((node) => node.sandbox("/clock", { now: new Date(time).toISOString() })));
const sum = (counts) => counts.reduce((total, count) => total + Number(count), 0);
const awardsOf = (id) => demo.rows("select id, pick, status from awards where drawing_id = $1 order by pick", [id]);

async function expectDrawnOnce(id, players, winners) {
  const { proof, entries } = await filesOf(demo, id);
  expect((await verifyDrawing(proof, new Blob([entries]), { allowSandbox: true })).failed).toBeNull();
  expect(await awardsOf(id)).toHaveLength(winners);
  const { name } = await drawingOf(demo, id);
  const told = async (subject) =>
    sum(
      (await Promise.all(players.map((player) => mailAbout(demo, player, `${subject}: ${name.en}, drawing 1`)))).map(
        ({ length }) => length,
      ),
    );
  expect([await told("Your entries are in"), await told("You won")]).toEqual([players.length, winners]);
}

test("an entry that races the close is in the published file or in the next drawing, and two nodes draw once", async () => {
  const [players, tickets] = [await demo.players(8), await demo.tickets(400)];
  const promotionId = await addPromotion(demo.club, promotionFor(demo.club, { prizes: [cash(5, 2)] }));
  const [next, first] = (await demo.api(`GET /promotions/${promotionId}/drawings`)).body.items;
  await moveBoth(Date.parse(first.entriesCloseAt) - HOUR_MS);

  const answered = [];
  let closing;
  await Promise.all(
    players.map(async (player, place) => {
      for (const ticket of tickets.slice(place * 50, place * 50 + 50)) {
        const { entries } = (await (place % 2 ? demo : second).enter(player, ticket)).body;
        answered.push(...entries.filter((entry) => entry.promotionId === promotionId));
        // Closed by a node whose clock is ahead, so that these still take the drawing for open.
        if (answered.length === 100) closing = closeDrawing(demo.club, first.drawingId, sandboxBeacon(demo.club).chain);
      }
    }),
  );
  await closing;

  const promised = ({ drawingId }) =>
    sum(answered.filter((entry) => entry.drawingId === drawingId).map(({ count }) => count));
  const inFile = sum((await filesOf(demo, first.drawingId)).entries.match(/(?<=,)\d+/g));
  const inNext = (await drawingOf(demo, next.drawingId)).entryCount;
  expect([inFile, inNext, inFile + inNext]).toEqual([promised(first), promised(next), 400 * 5]);
  expect(Math.min(inFile, inNext)).toBeGreaterThan(0);

  await moveBoth(Date.parse(first.drawDate) + HOUR_MS);
  await expectDrawnOnce(first.drawingId, players, 2);
});

test("a drawing whose connection dies at each step in turn still commits to a future round, and is drawn once", async () => {
  const players = await demo.players(5);
  const id = await enteredDrawing(
    demo.club,
    players.map((player) => [player, 4]),
    { prizes: [cash(5, 2)] },
  );
  await demo.rows(`create function die() returns trigger language plpgsql as $$
    begin perform pg_terminate_backend(pg_backend_pid()); perform pg_sleep(1); return new; end $$`);
  const steps = [
    ["update of closed_at on drawings", `new.id = ${id}`],
    ["insert on drawing_files", `new.drawing_id = ${id}`],
    ["insert on drawing_notices", `new.subject_id = ${id} and new.kind <> 'numbers'`],
    ["update on drawing_notices", `new.subject_id = ${id} and new.kind <> 'numbers'`],
    ["insert on awards", `new.drawing_id = ${id} and new.pick = 1`],
    ["insert on drawing_notices", `new.subject_id = ${id} and new.kind <> 'numbers'`],
  ];
  const tableOf = (event) => event.split(" ").at(-1);
  const committedAt = [];
  for (const [place, [event, when]] of steps.entries()) {
    const lastStep = place > 0 ? `drop trigger die${place - 1} on ${tableOf(steps[place - 1][0])};` : "";
    await demo.rows(
      `${lastStep} create trigger die${place} after ${event} for each row when (${when}) execute function die()`,
    );
    const before = demo.club.now().getTime();
    await expect(second.sandbox("/clock", { now: new Date(before + DAY_MS).toISOString() })).rejects.toThrow("server.");
    const { commitment, picks } = await drawingOf(demo, id);
    expect(picks).toEqual([]);
    committedAt.push(commitment && Date.parse(commitment.closedAt) > before);
    await demo.club.rowChanged();
  }
  expect(committedAt.slice(0, 4)).toEqual([null, null, null, true]);

  await demo.rows("drop function die cascade");
  await moveBoth(demo.club.now().getTime() + HOUR_MS);
  await expectDrawnOnce(id, players, 2);
});

test("prizes that pass on at once go to different alternates, and racing claims give one", async () => {
  const id = await pastDrawing(demo, await demo.players(9), { prizes: [cash(5, 4)] });
  await Promise.all((await awardsOf(id)).map((award) => disqualify(demo.club, award.id, "ana", "Test")));
  expect((await awardsOf(id)).flatMap(({ pick, status }) => (status === "unclaimed" ? pick : []))).toEqual([
    4, 5, 6, 7,
  ]);

  const winner = await demo.player({ verified: true });
  const prizeId = await winPrize(demo, winner);
  const claims = await Promise.all([demo, second, demo, second].map((node) => claim(node, winner, prizeId)));
  expect(tally(claims)).toEqual({ 201: 1, "prize.alreadyClaimed": 3 });
});
