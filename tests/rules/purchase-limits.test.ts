import * as fc from "fast-check";
import { expect, test } from "vitest";
import { changeOwnLimit, ownLimitAt, RAISE_DELAY_MS, tightest, typedCents } from "#shared/rules/purchase-limits.ts";

test("whatever a player does, their limit is never looser than one they chose in the last 24 hours", async () => {
  const step = fc.record({ afterHours: fc.nat(40), cents: fc.option(fc.nat(5), { freq: 3 }) });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const chosen = [];
      let [limit, time] = [undefined, 0];
      for (const { afterHours, cents } of steps) {
        time += afterHours * 3_600_000;
        if (chosen.length > 0) chosen.at(-1).until = time;
        chosen.push({ cents: cents ?? Infinity, until: Infinity });
        limit = changeOwnLimit(limit, cents, new Date(time));
        const recent = chosen.filter(({ until }) => until > time - RAISE_DELAY_MS).map((each) => each.cents);
        expect(limit.cents ?? Infinity).toBeLessThanOrEqual(Math.min(...recent));
        expect(ownLimitAt(limit, new Date(time + RAISE_DELAY_MS)).cents).toBe(cents);
      }
    }),
  );
});

test("of limits that leave the same, the longest is the one to wait for", () => {
  const standings = [0, 0, null].map((remainingCents, place) => ({ place, remainingCents }));
  expect(tightest(standings).place).toBe(1);
});

test.each([
  ["20", 2000],
  [" $1,250.5 ", 125_050],
  ["19.99", 1999],
  ["０", 0],
  ["20,50", null],
  ["-5", null],
  ["1e3", null],
  ["1.999", null],
])("%j is read as %j cents", (typed, cents) => {
  expect(typedCents(typed)).toBe(cents);
});
