import { expect, test } from "vitest";
import { stakeFor } from "#shared/rules/game-messages.ts";
import { isReminderDue, withPlay } from "#shared/rules/sitting.ts";

const MINUTE = 60_000;
const sittingOf = (minutes) =>
  minutes.reduce((sitting, minute) => withPlay(sitting, { wagered: 20, won: 5 }, minute * MINUTE, 30), null);

test.each([
  { when: "29 minutes in", plays: [0, 28], now: 29, isDue: false },
  { when: "30 minutes in", plays: [0, 28], now: 30, isDue: true },
  { when: "30 minutes after a single play", plays: [0], now: 30, isDue: true },
  { when: "29 minutes after the last reminder", plays: [0, 40], reminded: 31, now: 60, isDue: false },
  { when: "30 minutes after the last reminder", plays: [0, 40], reminded: 31, now: 61, isDue: true },
  { when: "nothing was played since the last reminder", plays: [0, 28], reminded: 30, now: 61, isDue: false },
  { when: "the player comes back the next day", plays: [0, 28], now: 1440, isDue: false },
])("a reminder is due $isDue when $when", ({ plays, reminded = 0, now, isDue }) => {
  expect(isReminderDue({ ...sittingOf(plays), remindedAt: reminded * MINUTE }, now * MINUTE, 30)).toBe(isDue);
});

test("a sitting runs on through a short pause, and starts afresh after a long one", () => {
  expect(sittingOf([0, 59, 118])).toMatchObject({ startedAt: 0, wagered: 60, won: 15 });
  expect(sittingOf([0, 59, 120])).toMatchObject({ startedAt: 120 * MINUTE, wagered: 20, won: 5 });
});

test("a vendor is sent a fiftieth of the top prize as its wager, and our games the wager itself", () => {
  const stake = { wager: 20, payTable: [{ amount: 5000, weight: 1 }] };
  expect(stakeFor("/game-frames/dig", stake)).toEqual(stake);
  expect(stakeFor("/vendor/gems", stake)).toEqual({ wager: 2000, payTable: [{ amount: 100_000, weight: 1 }] });
});
