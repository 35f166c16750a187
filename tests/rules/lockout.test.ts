import * as fc from "fast-check";
import { expect, test } from "vitest";
import { activeLock, afterFailure, NO_FAILURES } from "#shared/rules/lockout.ts";

const HOUR = 3_600_000;
const policy = { maxTries: 10, windowMs: HOUR, lockMs: HOUR };

test("however a guesser paces themselves, no hour holds more than ten tries", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(HOUR / 5), { minLength: 40, maxLength: 80 }), (gaps) => {
      let lockout = NO_FAILURES;
      let time = 0;
      const tries = [];
      for (const gap of gaps) {
        time += gap;
        if (activeLock(lockout, new Date(time))) continue;
        lockout = afterFailure(lockout, policy, new Date(time));
        tries.push(time);
        expect(tries.filter((each) => time - each < HOUR).length).toBeLessThanOrEqual(10);
      }
    }),
  );
});

test("a slip every seven minutes never locks", () => {
  let lockout = NO_FAILURES;
  for (let count = 0; count < 50; count++) {
    lockout = afterFailure(lockout, policy, new Date(count * 7 * 60_000));
    expect(lockout.lockedUntil).toBeNull();
  }
});
