import type { GameOutcome } from "#shared/rules/game-messages.ts";
import { totalWeight } from "#shared/rules/pay-table.ts";
import { prizeParts } from "../kit/prize-parts.ts";
import { seededRandom, shuffled } from "../kit/seeded-random.ts";
import { weighted } from "../kit/weighted.ts";

export const NUGGETS = 5;
export const PEG_ROWS = 10;
/** Multiples of the wager, left to right; 0 is a pit. No pit is beside the two largest, so a loss never just misses one. */
export const BAYS = [1000, 10, 0, 1, 0, 2, 0, 5, 50].map((pays) => ({ pays }));
/** The bays that have a chute above them. */
export const CHUTES = [1, 2, 3, 4, 5, 6, 7];
/** Places across the mine are counted in half bays, because each row of pegs is set half a bay from the last. */
export const LAST_PLACE = 2 * (BAYS.length - 1);

const BOUNCES = [
  { by: -3, weight: 1 },
  { by: -1, weight: 9 },
  { by: 1, weight: 9 },
  { by: 3, weight: 1 },
];

/** What each nugget pays, in the order that they are dropped. */
function shareOut(outcome: GameOutcome): number[] {
  const random = seededRandom(outcome.seed);
  const [wins = []] = shuffled(prizeParts(outcome, BAYS, NUGGETS), random);
  const shares = Array.from({ length: NUGGETS }, (_, nugget) => wins[nugget]?.pays ?? 0);
  return shuffled(shares, random);
}

/** The bounces from a place, each weighted by how many of the falls that follow it end well. */
const bouncesFrom = (place: number, chancesBelow: number[]): { to: number; weight: number }[] =>
  BOUNCES.map(({ by, weight }) => ({ to: place + by, weight: weight * (chancesBelow[place + by] ?? 0) }));

/**
 * A nugget's place at each row of pegs, and last in its bay. It is a fair sample of the chance falls that end in a
 * bay of the right value, so it is never drawn toward a prize that it will not win.
 */
export function fallOf(outcome: GameOutcome, nugget: number, chute: number): number[] {
  const pays = shareOut(outcome)[nugget];
  const places = Array.from({ length: LAST_PLACE + 1 }, (_, place) => place);
  const chances = [places.map((place): number => (BAYS[place / 2]?.pays === pays ? 1 : 0))];
  while (chances.length < PEG_ROWS) {
    chances.unshift(places.map((place) => totalWeight(bouncesFrom(place, chances[0] ?? []))));
  }
  const random = seededRandom(outcome.seed + 1 + nugget * BAYS.length + chute);
  const fall = [2 * chute];
  for (const below of chances) fall.push(weighted(bouncesFrom(fall.at(-1) ?? 0, below), random).to);
  return fall;
}
