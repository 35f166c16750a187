import type { NewGame } from "#server/features/games/index.ts";
import { addDays, type ClubDay } from "#shared/rules/club-time.ts";
import type { GameType } from "#shared/rules/game-types.ts";
import type { TicketKind } from "#shared/rules/ticket-code.ts";

/** Games that are in a running promotion and have no bonus or hold. */
export const PLAIN_GAME: Record<TicketKind, number> = { scratch: 1401, draw: 201, quickCard: 700 };
export const DOUBLE_POINTS_GAME = 1412;
export const HELD_POINTS_GAME = 1411;
export const ENDED_GAME = 1414;

const GAMES: [id: number, type: GameType, name: string, dollars: number, daysOnSale: number][] = [
  [1401, "instant", "Cactus Cash", 5, 4],
  [1402, "instant", "Desert Gold", 10, 60],
  [1403, "instant", "Roadrunner Riches", 2, 9],
  [1404, "instant", "Monsoon Money", 5, 150],
  [1405, "instant", "Canyon Crossword", 3, 95],
  [1406, "instant", "Copper Sevens", 1, 210],
  [1407, "instant", "Lucky Lizard", 1, 26],
  [1408, "instant", "Turquoise Treasure", 20, 120],
  [1409, "instant", "Coyote Moon", 5, 16],
  [1410, "instant", "Chili Pepper Payout", 2, 180],
  [1411, "instant", "Mesa Fortune", 30, 75],
  [1412, "instant", "Prickly Pear Doubler", 3, 20],
  [1413, "instant", "Hummingbird Bingo", 3, 45],
  [1414, "instant", "Rodeo Roundup", 10, 400],
  [501, "fastPlay", "Dust Devil Dollars", 2, 110],
  [502, "fastPlay", "Jackrabbit Jackpot", 5, 12],
  [503, "fastPlay", "Quail Trail", 1, 240],
  [504, "fastPlay", "Tumbleweed Tripler", 3, 130],
  [201, "draw", "Sunset Six", 2, 900],
  [202, "draw", "Big Sky Jackpot", 2, 40],
  [203, "draw", "Pronto 3", 1, 1500],
  [204, "draw", "Five Peaks", 1, 700],
  [700, "quickDraw", "Quick Draw", 1, 600],
  [701, "quickDraw", "Night Owl Keno", 2, 300],
];

export const SAMPLE_GAME_IDS = GAMES.map(([id]) => id);

export function sampleGames(today: ClubDay): NewGame[] {
  return GAMES.map(([id, type, name, dollars, daysOnSale]) => ({
    id,
    type,
    name: { en: name },
    priceCents: dollars * 100,
    imageUrl: `/demo/art/games/${id}.svg`,
    startsOn: addDays(today, -daysOnSale),
    endsOn: id === ENDED_GAME ? addDays(today, -14) : null,
    holdHours: id === HELD_POINTS_GAME ? 24 : 0,
  }));
}
