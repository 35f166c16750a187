import { expect, test } from "vitest";
import { countsOn, ticketAllowance } from "#shared/rules/ticket-allowance.ts";
import { ticketEntries, ticketPoints } from "#shared/rules/ticket-earnings.ts";

test.each([
  { priceCents: 500, bonusPercent: 100, points: 50 },
  { priceCents: 259, bonusPercent: 100, points: 25 },
  { priceCents: 259, bonusPercent: 200, points: 50 },
  { priceCents: 50, bonusPercent: 150, points: 7 },
  { priceCents: 9, bonusPercent: 200, points: 0 },
])("$priceCents cents at $bonusPercent percent earn $points points", ({ priceCents, bonusPercent, points }) => {
  expect(ticketPoints(priceCents, 10, bonusPercent)).toBe(points);
});

test.each([
  { priceCents: 500, multiplier: 2, constant: 1, entries: 11 },
  { priceCents: 250, multiplier: 1, constant: 0, entries: 2 },
  { priceCents: 3000, multiplier: 0, constant: 1, entries: 1 },
])("$priceCents cents × $multiplier + $constant earn $entries entries", ({ priceCents, entries, ...promotion }) => {
  expect(ticketEntries(priceCents, promotion)).toBe(entries);
});

test.each([
  { today: "2027-01-30", leftToday: 10, leftThisMonth: 30 },
  { today: "2027-01-29", leftToday: 10, leftThisMonth: 30 },
  { today: "2027-01-31", leftToday: 30, leftThisMonth: 30 },
  { today: "2027-02-01", leftToday: 100, leftThisMonth: 500 },
  { today: "2028-01-30", leftToday: 100, leftThisMonth: 500 },
])("after 90 tickets on 30 January and 470 that month, $today leaves $leftToday", ({ today, ...left }) => {
  const counts = countsOn(today, { day: "2027-01-30", dayCount: 90, monthCount: 470 });
  expect(ticketAllowance(counts, { perDay: 100, perMonth: 500 })).toEqual(left);
});
