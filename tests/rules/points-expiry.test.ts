import * as fc from "fast-check";
import { expect, test } from "vitest";
import { lastDayOf, lotsHeld } from "#shared/rules/points-expiry.ts";

test("the lots held are those that spending the oldest first would leave", async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: -300, max: 300 })), (moves) => {
      const [earned, queue] = [[], []];
      for (const [place, points] of moves.entries()) {
        if (points > 0) for (const list of [earned, queue]) list.push({ points, earnedOn: place });
        for (let owing = -points; owing > 0 && queue.length > 0; owing--) if (--queue[0].points === 0) queue.shift();
      }
      const balance = queue.reduce((sum, lot) => sum + lot.points, 0);
      expect(lotsHeld(balance, earned.toReversed())).toEqual(queue.toReversed());
    }),
  );
});

test.each([
  { when: "there is no pause", pauses: [], lastDay: "2028-01-31" },
  { when: "a pause ended before they were earned", pauses: [["2026-01-01", "2027-01-10"]], lastDay: "2028-01-31" },
  { when: "a pause begins after they have gone", pauses: [["2028-02-01", "2029-02-01"]], lastDay: "2028-01-31" },
  { when: "a week's break falls within", pauses: [["2027-06-01", "2027-06-08"]], lastDay: "2028-02-29" },
  { when: "a year's exclusion begins on the last day", pauses: [["2028-01-31", "2029-01-31"]], lastDay: "2029-01-31" },
  {
    when: "a break is lengthened into an exclusion",
    pauses: [
      ["2027-06-01", "2027-07-01"],
      ["2027-06-02", "2028-05-31"],
    ],
    lastDay: "2029-01-31",
  },
  { when: "an exclusion is for life", pauses: [["2027-06-01", "9999-01-01"]], lastDay: null },
])("points of 10 January 2027 last until $lastDay when $when", ({ pauses, lastDay }) => {
  const lot = { points: 1, earnedOn: "2027-01-10", expiresOn: "2028-01-31" };
  expect(
    lastDayOf(
      lot,
      pauses.map(([from, until]) => ({ from, until })),
    ),
  ).toBe(lastDay);
});
