import { expect, test } from "vitest";
import { addDays, clubInstant, HOUR_MS } from "#shared/rules/club-time.ts";
import { messageOfTheHour, occasionOf, partOfDay } from "#shared/rules/greeting.ts";

const ZONE = "America/Phoenix";
const at = (day, time = "12:00") => clubInstant(day, time, ZONE);

/** The days of a year on which the player is greeted for the occasion. */
function daysOf(occasion, player, year) {
  const days = Array.from({ length: 366 }, (_, place) => addDays(`${year}-01-01`, place));
  return days.filter((day) => day.startsWith(year) && occasionOf(player, at(day), ZONE) === occasion);
}

test.each([
  ["00:00", "morning"],
  ["11:59", "morning"],
  ["12:00", "afternoon"],
  ["17:59", "afternoon"],
  ["18:00", "evening"],
  ["23:59", "evening"],
])("%s on the club's clock is %s", (time, part) => {
  expect(partOfDay(at("2027-01-05", time), ZONE)).toBe(part);
});

test.each([
  { birthDate: "1996-02-29", year: "2027", greeted: "2027-03-01" },
  { birthDate: "1996-02-29", year: "2028", greeted: "2028-02-29" },
  { birthDate: "1996-02-28", year: "2028", greeted: "2028-02-28" },
  { birthDate: "1990-03-01", year: "2028", greeted: "2028-03-01" },
  { birthDate: "1990-12-31", year: "2027", greeted: "2027-12-31" },
])("someone born on $birthDate is greeted on $greeted alone", ({ birthDate, year, greeted }) => {
  expect(daysOf("birthday", { birthDate, registeredAt: at("2020-07-07") }, year)).toEqual([greeted]);
});

test("an anniversary falls on the club's day of joining, from the next year on", () => {
  const player = { birthDate: "1990-01-01", registeredAt: at("2027-05-09", "23:30") };
  expect(daysOf("anniversary", player, "2027")).toEqual([]);
  expect(daysOf("anniversary", player, "2028")).toEqual(["2028-05-09"]);
});

test("messages take turns by the hour, unless one does not rotate", () => {
  const rotating = ["a", "b", "c"].map((name) => ({ name, rotates: true }));
  const shown = (messages, hours) => messageOfTheHour(messages, new Date(hours * HOUR_MS))?.name;
  expect([0, 0.99, 1, 2, 3].map((hours) => shown(rotating, hours))).toEqual(["a", "a", "b", "c", "a"]);
  expect(shown([...rotating, { name: "fixed", rotates: false }], 1)).toBe("fixed");
  expect(shown([], 1)).toBeUndefined();
});
