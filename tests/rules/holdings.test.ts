import * as fc from "fast-check";
import { expect, test } from "vitest";
import { applyChange, earn, hold, release, takeBack } from "#shared/rules/holdings.ts";

test("however earnings, holds and reversals interleave, worth is conserved and nothing is both held and owed", async () => {
  const step = fc.tuple(fc.constantFrom("earn", "hold", "release", "takeBack"), fc.nat(1000));
  await fc.assert(
    fc.property(fc.array(step), (steps) => {
      let holdings = { available: 0, pending: 0, owed: 0 };
      let worth = 0;
      for (const [name, amount] of steps) {
        const changes = {
          earn: earn(holdings, amount),
          hold: hold(amount),
          release: release(holdings, Math.min(amount, holdings.pending)),
          takeBack: takeBack(holdings, amount),
        };
        holdings = applyChange(holdings, changes[name]);
        worth += { earn: amount, hold: amount, release: 0, takeBack: -amount }[name];

        expect(holdings.available + holdings.pending - holdings.owed).toBe(worth);
        expect(Math.min(holdings.available, holdings.owed)).toBe(0);
        expect(holdings.pending).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});
