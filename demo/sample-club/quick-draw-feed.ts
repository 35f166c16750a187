import { randomInt } from "node:crypto";
import { findDrawGame, newestFirst, saveDrawSetup, storeResults } from "#server/features/results/index.ts";
import type { Club } from "#server/platform/club.ts";
import { repeat, type Stop } from "#server/platform/repeat.ts";
import type { DrawSetup } from "#shared/contracts/results.ts";
import { clubDay, DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { type NumberRules, rulesOn } from "#shared/rules/draw-numbers.ts";
import { drawsBetween } from "#shared/rules/draw-schedule.ts";

const EVERY_MINUTES = 4;
const FIRST_DRAW_MS = Date.UTC(2024, 0, 1);
const MULTIPLIERS = [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 10];

function keno(layout: DrawSetup["layout"], first: string, last: string): DrawSetup {
  return {
    layout,
    rules: [{ from: null, count: 20, min: 1, max: 80, bonus: null, repeats: false }],
    schedule: [{ weekdays: [0, 1, 2, 3, 4, 5, 6], first, last, everyMinutes: EVERY_MINUTES }],
  };
}

const SETUPS = new Map([
  [700, keno("multiple", "00:00", "23:56")],
  [701, keno("single", "18:00", "02:00")],
]);

export function drawBalls({ count, min, max, bonus, repeats }: NumberRules): {
  numbers: number[];
  bonus: number | null;
} {
  const numbers: number[] = [];
  while (numbers.length < count) {
    const number = randomInt(min, max + 1);
    if (repeats || !numbers.includes(number)) numbers.push(number);
  }
  return { numbers, bonus: bonus && randomInt(bonus.min, bonus.max + 1) };
}

async function holdDueDraws(club: Club, gameId: number): Promise<void> {
  const found = await findDrawGame(club, gameId);
  if (!found) return;
  const now = club.now();
  const { timeZone } = club.settings;
  const latest = await newestFirst(club.db, gameId).where("drawnAt", "<=", now).limit(1).executeTakeFirst();
  const after = new Date(Math.max(latest?.drawnAt?.getTime() ?? 0, now.getTime() - DAY_MS));

  let due = drawsBetween(found.schedule, after, now, timeZone).flatMap((drawnAt) => {
    const date = clubDay(drawnAt, timeZone);
    const rules = rulesOn(found.rules, date);
    // The number follows from the time, so nodes that draw at once are rivals for one draw, and the first wins.
    const drawNumber = Math.floor((drawnAt.getTime() - FIRST_DRAW_MS) / (EVERY_MINUTES * MINUTE_MS));
    const multiplier = MULTIPLIERS[randomInt(MULTIPLIERS.length)];
    return rules ? { drawNumber, date, drawnAt, multiplier, ...drawBalls(rules) } : [];
  });
  while (due.length > 0) {
    const taken = new Set((await storeResults(club, gameId, due)).conflicts.map(({ place }) => place));
    due = taken.size > 0 ? due.filter((_, place) => !taken.has(place)) : [];
  }
}

/** Holds the draws that have fallen due by the club's clock, going back a day at most. */
export async function holdQuickDraws(club: Club): Promise<void> {
  for (const gameId of SETUPS.keys()) await holdDueDraws(club, gameId);
}

/** Stands in for the lottery's feed. */
export async function startQuickDrawFeed(club: Club): Promise<Stop> {
  for (const [gameId, setup] of SETUPS) {
    if ((await findDrawGame(club, gameId))?.schedule.length === 0) await saveDrawSetup(club, gameId, setup);
  }
  // Draws are on the minute. The sweep would be up to 15 seconds behind a screen's countdown.
  let lastMinute: number | undefined;
  async function onEachMinute(): Promise<void> {
    const minute = Math.floor(club.now().getTime() / MINUTE_MS);
    if (minute !== lastMinute) await holdQuickDraws(club);
    lastMinute = minute;
  }
  await onEachMinute();
  return repeat("the sample feed", 1000, club.log, onEachMinute);
}
