import { hash } from "node:crypto";
import { type GameJackpot, readJackpots, saveJackpots } from "#server/features/games/index.ts";
import { findDrawGame, newestFirst, saveDrawSetup, storeResults } from "#server/features/results/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { DrawSetup } from "#shared/contracts/results.ts";
import { addDays, clubDay, DAY_MS } from "#shared/rules/club-time.ts";
import { rulesOn } from "#shared/rules/draw-numbers.ts";
import { drawsBetween, nextDrawAt } from "#shared/rules/draw-schedule.ts";
import { STARTING_JACKPOTS } from "./games.ts";
import { drawBalls } from "./quick-draw-feed.ts";

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const FIRST_DRAW_NUMBER = 1001;
const FAST_PLAY_GAME = 502;
const FAST_PLAY_HISTORY_DAYS = 120;
/** A jackpot is won at most this many draws, or days, after it was last won. */
const LONGEST_RUN = 40;

function setup(rules: Partial<DrawSetup["rules"][number]>, weekdays: number[], times: string[]): Partial<DrawSetup> {
  return {
    layout: "single",
    rules: [{ from: null, count: 5, min: 1, max: 9, bonus: null, repeats: false, ...rules }],
    schedule: times.map((time) => ({ weekdays, first: time, last: time, everyMinutes: 1440 })),
  };
}

const GAMES = [
  { id: 201, historyDays: 420, setup: setup({ count: 6, max: 44 }, [3, 6], ["19:00"]) },
  { id: 202, historyDays: 420, setup: setup({ max: 60, bonus: { min: 1, max: 20 } }, [1, 4, 6], ["20:00"]) },
  { id: 203, historyDays: 90, setup: setup({ count: 3, min: 0, repeats: true }, EVERY_DAY, ["12:30", "19:30"]) },
  { id: 204, historyDays: 120, setup: setup({ max: 39 }, EVERY_DAY, ["19:15"]) },
];

/** Follows from the draw's number, so that every node tells the same story. */
function isWon(gameId: number, turn: number): boolean {
  return turn % LONGEST_RUN === 0 || hash("sha256", `${gameId} ${turn}`, "buffer").readUInt8() < 8;
}

function jackpotOf(gameId: number, turn: number, date: string, status: GameJackpot["status"]): GameJackpot {
  let rollovers = 0;
  while (!isWon(gameId, turn - rollovers - 1)) rollovers++;
  const amountCents = (STARTING_JACKPOTS[gameId] ?? 0) * (100 + 5 * rollovers * (2 + Math.floor(rollovers / 4)));
  const cashCents = gameId === FAST_PLAY_GAME ? null : Math.round(amountCents * 0.54);
  return { gameId, date, status, amountCents, cashCents, winners: status === "payable" ? 1 : null };
}

async function holdDueDraws(club: Club, { id, historyDays, setup }: (typeof GAMES)[number]): Promise<void> {
  if ((await findDrawGame(club, id))?.schedule.length === 0) await saveDrawSetup(club, id, setup);
  const game = await findDrawGame(club, id);
  if (!game) return;
  const [now, { timeZone }] = [club.now(), club.settings];
  const latest = await newestFirst(club.db, id).where("drawNumber", "is not", null).limit(1).executeTakeFirst();
  const after = new Date(Math.max(latest?.drawnAt?.getTime() ?? 0, now.getTime() - historyDays * DAY_MS));
  const firstNumber = latest?.drawNumber ? latest.drawNumber + 1 : FIRST_DRAW_NUMBER;
  const hasJackpot = id in STARTING_JACKPOTS;

  const due = drawsBetween(game.schedule, after, now, timeZone).flatMap((drawnAt, place) => {
    const [date, drawNumber] = [clubDay(drawnAt, timeZone), firstNumber + place];
    const rules = rulesOn(game.rules, date);
    const jackpotCents = hasJackpot ? jackpotOf(id, drawNumber, date, "open").amountCents : null;
    return rules ? { drawNumber, date, drawnAt, jackpotCents, ...drawBalls(rules) } : [];
  });
  if (due.length === 0) return;

  const next = nextDrawAt(game.schedule, now, timeZone);
  if (hasJackpot && next) {
    const won = due.filter(({ drawNumber }) => isWon(id, drawNumber));
    await saveJackpots(club, [
      ...won.map(({ drawNumber, date }) => jackpotOf(id, drawNumber, date, "payable")),
      jackpotOf(id, firstNumber + due.length, clubDay(next, timeZone), "open"),
    ]);
  }
  // A conflict means that another node has just held these draws.
  await storeResults(club, id, due);
}

async function growFastPlayJackpot(club: Club): Promise<void> {
  const today = club.today();
  if ((await readJackpots(club.db, FAST_PLAY_GAME, { from: today, page: 0, size: 1 })).total > 0) return;
  const turnOf = (date: string): number => Date.parse(date) / DAY_MS;
  const won = Array.from({ length: FAST_PLAY_HISTORY_DAYS }, (_, daysAgo) => addDays(today, -daysAgo - 1))
    .filter((date) => isWon(FAST_PLAY_GAME, turnOf(date)))
    .map((date) => jackpotOf(FAST_PLAY_GAME, turnOf(date), date, "payable"));
  await saveJackpots(club, [...won, jackpotOf(FAST_PLAY_GAME, turnOf(today), today, "open")]);
}

/** Stands in for the lottery's feed of draw results and jackpots, however far the calendar has moved. */
export async function holdDraws(club: Club): Promise<void> {
  for (const game of GAMES) await holdDueDraws(club, game);
  await growFastPlayJackpot(club);
}
