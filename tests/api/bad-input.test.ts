import { expect, test } from "vitest";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { sendBadInput, tryAnothersIds } from "../support/bad-input.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
/** `npm run test:full` tries every value in every place. */
const CASES_FOR_EACH_CALL = process.env.FULL_TESTS ? undefined : 12;

test("another player's ids show nothing and change nothing", async () => {
  const { leaks, refusedOwn } = await tryAnothersIds(demo);
  expect(leaks).toEqual([]);
  expect(refusedOwn).toBeGreaterThan(3);
});

test("no described call fails or hangs on a bad value, and nor does the sweep after them", {
  timeout: 900_000,
}, async () => {
  const { faults, succeeded, calls, sent } = await sendBadInput(demo, CASES_FOR_EACH_CALL);
  console.log(`${sent} requests to ${calls} calls, of which ${succeeded.size} also succeeded.`);
  expect(faults).toEqual([]);
  // Otherwise the bad values would mostly have met the door, and not the handlers.
  expect(succeeded.size).toBeGreaterThan(calls * 0.6);
  await demo.moveClockBy(2 * DAY_MS);
});
