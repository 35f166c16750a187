import type { GameOutcome } from "#shared/rules/game-messages.ts";
import { cellsBeside } from "../kit/grid.ts";
import { prizeParts } from "../kit/prize-parts.ts";
import { type Random, seededRandom, shuffled } from "../kit/seeded-random.ts";
import { weighted } from "../kit/weighted.ts";

export const SIDE = 7;
export const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
export const NEST = (SIDE * SIDE - 1) / 2;
const EGGS = 12;
const CHILIES = 2;

/** Collecting `needs` of a symbol pays a multiple of the wager. `weight` is how often it turns up by chance. */
export const SETS = [
  { symbol: "crown", pays: 5000, needs: 6, weight: 2 },
  { symbol: "turquoise", pays: 250, needs: 5, weight: 3 },
  { symbol: "star", pays: 25, needs: 5, weight: 4 },
  { symbol: "bloom", pays: 5, needs: 4, weight: 5 },
  { symbol: "feather", pays: 2, needs: 4, weight: 5 },
  { symbol: "acorn", pays: 1, needs: 4, weight: 5 },
] as const;
export type SymbolSet = (typeof SETS)[number];

export interface Maze {
  /** For each cell, the cells that it opens onto. */
  exits: number[][];
  eggs: Map<number, SymbolSet>;
  chilies: number[];
}

/** A random walk joins every cell. Each dead end is then opened, so that a run need never turn back. */
function carve(random: Random): number[][] {
  const exits = CELLS.map((): number[] => []);
  function join(cell: number, other: number): void {
    exits[cell]?.push(other);
    exits[other]?.push(cell);
  }
  function wander(cell: number): void {
    for (const other of shuffled(cellsBeside(cell, SIDE), random)) {
      if (exits[other]?.length) continue;
      join(cell, other);
      wander(other);
    }
  }
  wander(NEST);
  for (const [cell, open] of exits.entries()) {
    const walled = cellsBeside(cell, SIDE).filter((other) => !open.includes(other));
    const wanted = cell === NEST ? walled.length : Math.max(0, 2 - open.length);
    for (const other of shuffled(walled, random).slice(0, wanted)) join(cell, other);
  }
  return exits;
}

/** A set can be completed only once. */
export function setsPaying(outcome: Pick<GameOutcome, "prize" | "wager">): SymbolSet[] {
  const won = prizeParts(outcome, SETS, 3).find((sets) => new Set(sets).size === sets.length);
  if (!won) throw new RangeError(`No sets add up to ${outcome.prize}.`);
  return won;
}

/** The prize's sets, and the rest by chance. A filling that would pay is drawn again whole, never trimmed to one short. */
function fillEggs(outcome: GameOutcome, random: Random): SymbolSet[] {
  const won = setsPaying(outcome);
  const complete = won.flatMap((set) => Array<SymbolSet>(set.needs).fill(set));
  const others = SETS.filter((set) => !won.includes(set));
  for (;;) {
    const filling = Array.from({ length: EGGS - complete.length }, () => weighted(others, random));
    const wouldPay = others.some((set) => filling.filter((each) => each === set).length >= set.needs);
    if (!wouldPay) return shuffled([...complete, ...filling], random);
  }
}

/** The walls and the eggs' places come from the seed alone, so they give nothing away. */
export function layMaze(outcome: GameOutcome): Maze {
  const random = seededRandom(outcome.seed);
  const exits = carve(random);
  // Every other cell, which keeps the eggs apart.
  const free = shuffled(
    CELLS.filter((cell) => cell % 2 === 0 && cell !== NEST),
    random,
  );
  const eggs = new Map(fillEggs(outcome, random).map((set, place) => [free[place] as number, set]));
  return { exits, eggs, chilies: free.slice(-CHILIES) };
}
