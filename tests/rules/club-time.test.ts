import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, clubDay, clubInstant, endOfMonth } from "#shared/rules/club-time.ts";

test.each([
  ["2027-01-05T23:59Z", "2027-01-05"],
  ["2027-01-06T06:59Z", "2027-01-05"],
  ["2027-01-06T07:00Z", "2027-01-06"],
  ["2027-07-06T06:59Z", "2027-07-05"],
])("%s is %s in Phoenix", (instant, day) => {
  expect(clubDay(new Date(instant), "America/Phoenix")).toBe(day);
});

test("a day begins at its midnight and not a millisecond before, with or without daylight time", async () => {
  const zone = fc.constantFrom("America/Phoenix", "America/New_York", "Pacific/Honolulu", "Pacific/Guam");
  await fc.assert(
    fc.property(zone, fc.nat(800), (timeZone, offset) => {
      const day = addDays("2027-01-01", offset);
      const midnight = clubInstant(day, "00:00", timeZone);
      expect([clubDay(new Date(midnight - 1), timeZone), clubDay(midnight, timeZone)]).toEqual([addDays(day, -1), day]);
    }),
  );
});

test("a time on the day that the clocks change takes that moment's offset", () => {
  expect(clubInstant("2027-03-14", "05:00", "America/New_York").toISOString()).toBe("2027-03-14T09:00:00.000Z");
});

test.each([
  ["2027-01-31", 12, "2028-01-31"],
  ["2027-02-01", 12, "2028-02-29"],
  ["2027-12-15", 0, "2027-12-31"],
])("the month end after %s plus %i months is %s", (day, months, end) => {
  expect(endOfMonth(day, months)).toBe(end);
});
