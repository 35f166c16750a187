import * as fc from "fast-check";
import { expect, test } from "vitest";
import { drawsBetween, nextDrawAt } from "#shared/rules/draw-schedule.ts";
import { drawPhase, mergeResults } from "#shared/rules/live-draws.ts";
import { hotAndCold, readPicks } from "#shared/rules/number-statistics.ts";

const fridayNights = [{ weekdays: [5], first: "18:00", last: "02:00", everyMinutes: 4 }];

test.each([
  { when: "before the hours", after: "2027-01-01T12:00-07:00", next: "2027-01-01T18:00-07:00" },
  { when: "at a draw", after: "2027-01-01T18:00-07:00", next: "2027-01-01T18:04-07:00" },
  { when: "past midnight", after: "2027-01-02T01:57-07:00", next: "2027-01-02T02:00-07:00" },
  { when: "after the last draw", after: "2027-01-02T02:00-07:00", next: "2027-01-08T18:00-07:00" },
])("the next draw $when is at $next", ({ after, next }) => {
  expect(nextDrawAt(fridayNights, new Date(after), "America/Phoenix")).toEqual(new Date(next));
});

test.each([
  { day: "2027-03-14", draws: 23 },
  { day: "2027-11-07", draws: 25 },
])("hourly draws neither stop nor double when the clocks change on $day", ({ day, draws }) => {
  const hourly = [{ weekdays: [0], first: "00:00", last: "23:00", everyMinutes: 60 }];
  const start = Date.parse(day);
  expect(drawsBetween(hourly, new Date(start), new Date(start + 2 * 86_400_000), "America/New_York")).toHaveLength(
    draws,
  );
});

test.each([
  { dueIn: 100, nextIn: 100, phase: "open" },
  { dueIn: 0, nextIn: 240, phase: "drawing" },
  { dueIn: -60, nextIn: 180, phase: "late" },
  { dueIn: -900, nextIn: 50_000, phase: "late" },
  { dueIn: 50_000, nextIn: 50_000, phase: "closed" },
  { dueIn: null, nextIn: null, phase: "open" },
])("with a draw due in $dueIn s and the next in $nextIn s, a game is $phase", ({ dueIn, nextIn, phase }) => {
  const at = (seconds) => (seconds === null ? null : new Date(seconds * 1000).toISOString());
  expect(drawPhase({ dueAt: at(dueIn), nextDrawAt: at(nextIn) }, 0)).toBe(phase);
});

test("in whatever order and however often results arrive, a board holds the newest once each", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(40)), (arrivals) => {
      const result = (drawNumber) => ({
        drawNumber,
        date: "2027-01-01",
        drawnAt: new Date(drawNumber >> 1).toISOString(),
      });
      const board = arrivals.reduce((known, drawNumber) => mergeResults(known, [result(drawNumber)], 5), []);
      const newest = [...new Set(arrivals)].sort((first, second) => second - first).slice(0, 5);
      expect(board.map(({ drawNumber }) => drawNumber)).toEqual(newest);
    }),
  );
});

test("a number that never came up is the coldest, and none is both hot and cold", () => {
  const { hot, cold } = hotAndCold({ min: 0, max: 4 }, [{ numbers: [0, 2, 4] }, { numbers: [4, 2, 1] }], 5);
  expect(hot.map(({ number, times }) => `${number}×${times}`)).toEqual(["2×2", "4×2"]);
  expect(cold.map(({ number, times }) => `${number}×${times}`)).toEqual(["3×0", "0×1"]);
});

test.each([
  { typed: "17, 03.40-８０", picks: { numbers: [3, 17, 40, 80] } },
  { typed: " ", picks: { fault: "none" } },
  { typed: "3 1740", picks: { fault: "outOfRange", number: 1740 } },
  { typed: "3 03", picks: { fault: "twice", number: 3 } },
])("a player who types '$typed' gets $picks", ({ typed, picks }) => {
  expect(readPicks(typed, { min: 1, max: 80 })).toEqual(picks);
});
