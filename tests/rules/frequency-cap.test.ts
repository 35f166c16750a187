import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "#shared/rules/club-time.ts";
import { capStatus, periodStart } from "#shared/rules/frequency-cap.ts";

test.each([
  { period: "day", today: "2027-12-31", from: "2027-12-31", resetsOn: "2028-01-01" },
  { period: "week", today: "2027-01-03", from: "2026-12-28", resetsOn: "2027-01-04" },
  { period: "week", today: "2027-01-04", from: "2027-01-04", resetsOn: "2027-01-11" },
  { period: "month", today: "2028-02-29", from: "2028-02-01", resetsOn: "2028-03-01" },
  { period: "ever", today: "2027-01-04", from: "1900-01-01", resetsOn: null },
])("on $today a cap per $period counts from $from", ({ period, today, from, resetsOn }) => {
  expect(periodStart(period, today)).toBe(from);
  expect(capStatus({ count: 3, period }, 1, today)).toEqual({
    count: 3,
    period,
    remaining: 2,
    limitReached: false,
    resetsOn,
  });
});

test("a cap that was lowered below what is used leaves nothing, and no debt", () => {
  expect(capStatus({ count: 1, period: "day" }, 4, "2027-01-04")).toMatchObject({ remaining: 0, limitReached: true });
});

test("periods follow each other with no gap and no overlap", async () => {
  await fc.assert(
    fc.property(fc.constantFrom("day", "week", "month"), fc.nat(20_000), (period, days) => {
      const today = addDays("2020-01-01", days);
      const { resetsOn } = capStatus({ count: 1, period }, 0, today);
      expect(periodStart(period, today) <= today && today < resetsOn).toBe(true);
      expect(periodStart(period, resetsOn)).toBe(resetsOn);
      expect(periodStart(period, addDays(resetsOn, -1))).toBe(periodStart(period, today));
    }),
  );
});
