import { createHmac, hash } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pickHolders } from "#shared/drawings/pick-holders.ts";
import { roundFor, roundTime } from "#shared/rules/beacon-round.ts";
import { addDays } from "#shared/rules/club-time.ts";
import { paymentNeeds } from "#shared/rules/prize-claims.ts";
import { prizesAt } from "#shared/rules/prizes.ts";
import { periodFrom } from "#shared/rules/promotion-schedule.ts";

const seedOf = (number) => ({ entriesHash: hash("sha256", "file"), randomness: hash("sha256", String(number)) });

function partsOf(counts, linesAPart) {
  const groups = Map.groupBy(counts.keys(), (place) => Math.floor(place / linesAPart));
  return [...groups.values()].map((places) => ({
    entryCount: places.reduce((sum, place) => sum + counts[place], 0),
    read: async () => places.map((place) => `p${place},${counts[place]}\n`).join(""),
  }));
}

/** The published recipe word for word, with every entry in a list, on Node's own hashes. */
function pickByRecipe({ entriesHash, randomness }, counts, most) {
  const seed = hash("sha256", Buffer.from(entriesHash + randomness, "hex"), "buffer");
  let pool = counts.flatMap((count, place) => Array(count).fill(`p${place}`));
  const picks = [];
  for (let k = 0; k < most && pool.length > 0; k++) {
    const number = BigInt(`0x${createHmac("sha256", seed).update(`${k}`).digest("hex")}`);
    picks.push(pool[Number(number % BigInt(pool.length))]);
    pool = pool.filter((holder) => holder !== picks[k]);
  }
  return picks;
}

test("picks follow the published recipe, however the file is cut into parts", async () => {
  const counts = fc.array(fc.integer({ min: 1, max: 30 }), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(
      counts,
      fc.integer({ min: 1, max: 9 }),
      fc.nat(45),
      fc.nat(),
      async (counts, lines, most, seed) => {
        expect(await pickHolders(seedOf(seed), partsOf(counts, lines), most)).toEqual(
          pickByRecipe(seedOf(seed), counts, most),
        );
      },
    ),
  );
});

test("over 20,000 seeded drawings, first and second prizes fall in proportion to entries", async () => {
  const [counts, total, drawings] = [[1, 2, 3, 5, 8, 13, 21, 47], 100, 20_000];
  const wins = [counts.map(() => 0), counts.map(() => 0)];
  for (let drawing = 0; drawing < drawings; drawing++) {
    const picks = await pickHolders(seedOf(drawing), partsOf(counts, 3), 2);
    for (const [place, pseudonym] of picks.entries()) wins[place][Number(pseudonym.slice(1))]++;
  }
  const chiSquared = (observed, chances) =>
    chances.reduce((sum, chance, place) => sum + (observed[place] - chance * drawings) ** 2 / (chance * drawings), 0);
  const first = counts.map((count) => count / total);
  const second = counts.map((count, place) =>
    counts.reduce((sum, gone, other) => sum + (other === place ? 0 : (gone / total) * (count / (total - gone))), 0),
  );

  // Seven degrees of freedom, at 99%.
  const critical = 18.475;
  expect(chiSquared(wins[0], first)).toBeLessThan(critical);
  expect(chiSquared(wins[1], second)).toBeLessThan(critical);
  // The test can tell: it rejects odds that are out by one entry.
  expect(chiSquared(wins[0], first.with(0, 0.02).with(7, 0.46))).toBeGreaterThan(critical);
});

test("the round is the first at or after both the draw date and ten minutes past the close", async () => {
  const time = fc.integer({ min: 1_800_000_000_000, max: 1_800_002_000_000 });
  await fc.assert(
    fc.property(time, time, (drawDate, closedAt) => {
      const round = roundFor({
        drawDate: new Date(drawDate).toISOString(),
        closedAt: new Date(closedAt).toISOString(),
      });
      const earliest = Math.max(drawDate, closedAt + 600_000);
      return roundTime(round) >= earliest && roundTime(round - 1) < earliest;
    }),
  );
  expect(roundFor({ drawDate: "2023-08-23T15:59:24Z", closedAt: "2023-08-23T15:00:00Z" })).toBe(1000);
});

test.each([
  { repeats: "weekly", day: "2027-01-01", period: ["2027-01-31", "2027-02-06"] },
  { repeats: "biweekly", day: "2027-02-14", period: ["2027-02-14", "2027-02-27"] },
  { repeats: "monthly", day: "2027-02-28", period: ["2027-02-28", "2027-03-30"] },
  { repeats: "monthly", day: "2027-03-31", period: ["2027-03-31", "2027-04-29"] },
  { repeats: "quarterly", day: "2027-05-01", period: ["2027-04-30", "2027-07-30"] },
  { repeats: "weekly", day: "2027-02-06", endsOn: "2027-02-01", period: ["2027-01-31", "2027-02-06"] },
  { repeats: "weekly", day: "2027-02-07", endsOn: "2027-02-06", period: [] },
  { repeats: "never", day: "2027-02-07", endsOn: "2027-03-03", period: ["2027-01-31", "2027-03-03"] },
])("$repeats from 31 January, $day is in $period", ({ repeats, day, endsOn = null, period }) => {
  expect(Object.values(periodFrom(day, { startsOn: "2027-01-31", repeats }, endsOn) ?? {})).toEqual(period);
});

test("a schedule's periods leave no day out, and share none", async () => {
  const repeats = fc.constantFrom("weekly", "biweekly", "monthly", "quarterly");
  await fc.assert(
    fc.property(repeats, fc.nat(800), fc.nat(800), (repeats, start, later) => {
      const schedule = { startsOn: addDays("2027-01-01", start), repeats };
      const dayAfter = addDays(periodFrom(addDays(schedule.startsOn, later), schedule, null).lastDay, 1);
      return periodFrom(dayAfter, schedule, null).firstDay === dayAfter;
    }),
  );
});

test("only the top prize grows, and only to its maximum", () => {
  const promotion = {
    prizes: [{ valueCents: 1000 }, { valueCents: 500 }],
    progressive: { centsPerEntry: 25, maxCents: 2000 },
  };
  const valuesAt = (entries) => prizesAt(promotion, entries).map(({ valueCents }) => valueCents);
  expect([0, 39, 41].map(valuesAt)).toEqual([
    [1000, 500],
    [1975, 500],
    [2000, 500],
  ]);
});

test.each([
  { valueCents: 59_999, isFlagged: false, checks: [], approvers: 1 },
  { valueCents: 59_999, isFlagged: true, checks: ["eligibility"], approvers: 1 },
  { valueCents: 60_000, isFlagged: false, checks: ["eligibility", "tax-form", "debt-set-off"], approvers: 2 },
])("paying $valueCents cents, flagged $isFlagged, needs $checks", ({ checks, approvers, ...prize }) => {
  expect(paymentNeeds(prize, 60_000)).toEqual({ checks, approvers });
});
