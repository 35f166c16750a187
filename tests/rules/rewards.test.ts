import * as fc from "fast-check";
import { expect, test } from "vitest";
import { redeemableQuantity, whyNotRedeemable } from "#shared/rules/redeemable-quantity.ts";
import { rewardStatus } from "#shared/rules/reward-status.ts";

const plenty = { type: "COUPON", cost: 100, balance: 900, stockRemaining: 9, capRemaining: 9, spendableToday: null };

test.each([
  { when: "the cap is nearly reached", change: { capRemaining: 2 }, most: 2, key: "reward.overLimit" },
  { when: "the cap is reached", change: { capRemaining: 0 }, most: 0, key: "reward.capReached" },
  { when: "stock and points both ran out", change: { stockRemaining: 0, balance: 0 }, most: 0, key: "reward.soldOut" },
  { when: "points cover three exactly", change: { balance: 300 }, most: 3, key: "balance.insufficient" },
  { when: "points fall one short of three", change: { balance: 299 }, most: 2, key: "balance.insufficient" },
  { when: "the day's tokens are nearly spent", change: { spendableToday: 199 }, most: 1, key: "reward.dailyLimit" },
  {
    when: "nothing else limits it",
    change: { balance: 1e9, stockRemaining: null, capRemaining: null },
    most: 100,
    key: "reward.quantityExceeded",
  },
])("a player may redeem at most $most when $when", ({ change, most, key }) => {
  expect(redeemableQuantity({ ...plenty, ...change })).toBe(most);
  expect(whyNotRedeemable({ ...plenty, ...change }, most + 1).key).toBe(key);
});

test("whatever is allowed is within the balance, the stock, the cap and the day's limit", async () => {
  const limit = fc.option(fc.nat(60));
  const limits = fc.record({
    type: fc.constant("DRAW"),
    cost: fc.integer({ min: 1, max: 9 }),
    balance: fc.nat(200),
    stockRemaining: limit,
    capRemaining: limit,
    spendableToday: limit,
  });
  await fc.assert(
    fc.property(limits, fc.integer({ min: 1, max: 20 }), (given, quantity) => {
      const fits = (amount, ...bounds) => bounds.every((bound) => bound === null || amount <= bound);
      const isWithin =
        fits(quantity, given.stockRemaining, given.capRemaining) &&
        fits(quantity * given.cost, given.balance, given.spendableToday);
      expect(whyNotRedeemable(given, quantity) === null).toBe(isWithin);
      expect(quantity <= redeemableQuantity(given)).toBe(isWithin);
    }),
  );
});

test.each([
  ["2027-02-28T23:59:59Z", "COMING_SOON"],
  ["2027-03-01T00:00:00Z", "ACTIVE"],
  ["2027-03-24T00:00:00Z", "ENDING_SOON"],
  ["2027-03-31T00:00:00Z", "ENDED"],
])("at %s a reward for March is %s", (now, status) => {
  expect(rewardStatus(new Date(now), new Date("2027-03-01"), new Date("2027-03-31"))).toBe(status);
});
