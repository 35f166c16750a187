import type { GameOutcome } from "#shared/rules/game-messages.ts";
import { cellsBeside, spreadFrom } from "../kit/grid.ts";
import { prizeParts } from "../kit/prize-parts.ts";
import { type Random, seededRandom, shuffled } from "../kit/seeded-random.ts";
import { weighted } from "../kit/weighted.ts";

export const SIDE = 6;
const CLEARS_FROM = 3;
const PAYS_FROM = 5;
export const MOST_PAYING_CLUSTERS = 3;
/** Wins and losses alike last this many tumbles. */
const TUMBLES = { least: 5, most: 8 };
const TRIES_PER_TUMBLE = 12;

/** A large cluster pays a multiple of the wager. `weight` is how often the fruit falls by chance. */
export const FRUITS = [
  { name: "pineapple", pays: 5000, weight: 1 },
  { name: "coconut", pays: 100, weight: 3 },
  { name: "grapes", pays: 15, weight: 4 },
  { name: "strawberry", pays: 5, weight: 5 },
  { name: "orange", pays: 2, weight: 5 },
  { name: "lime", pays: 1, weight: 5 },
] as const;
export type Fruit = (typeof FRUITS)[number];

export interface Cluster {
  fruit: Fruit;
  cells: number[];
  pays: number;
}

/** The crate at rest, row by row from the top. All its clusters clear before anything falls, so their order is free. */
export interface Crate {
  fruits: Fruit[];
  clusters: Cluster[];
}

type Slot = Fruit | undefined;

function clustersIn(fruits: Fruit[]): Cluster[] {
  const seen = new Set<number>();
  return fruits.flatMap((fruit, start) => {
    if (seen.has(start)) return [];
    const alike = (cell: number): number[] => cellsBeside(cell, SIDE).filter((other) => fruits[other] === fruit);
    const cells = [...spreadFrom(start, alike).keys()];
    for (const cell of cells) seen.add(cell);
    return cells.length < CLEARS_FROM ? [] : [{ fruit, cells, pays: cells.length < PAYS_FROM ? 0 : fruit.pays }];
  });
}

/** Lets what is left fall to the bottom of its column. */
export function settle<Item>(slots: (Item | undefined)[], cleared: number[]): (Item | undefined)[] {
  const settled = Array<Item | undefined>(SIDE * SIDE).fill(undefined);
  for (let column = 0; column < SIDE; column++) {
    const left = slots.filter((_, cell) => cell % SIDE === column && !cleared.includes(cell));
    for (const [place, item] of left.entries()) settled[(SIDE - left.length + place) * SIDE + column] = item;
  }
  return settled;
}

/** Fills the gaps by chance, apart from one patch of the fruit that is `planted`. */
function refill(slots: Slot[], planted: Slot, random: Random): Fruit[] {
  const gaps = [...slots.keys()].filter((cell) => !slots[cell]);
  const gapsBeside = (cell: number): number[] =>
    shuffled(cellsBeside(cell, SIDE), random).filter((other) => !slots[other]);
  const start = gaps[Math.floor(random() * gaps.length)] ?? 0;
  const patch = planted ? [...spreadFrom(start, gapsBeside).keys()].slice(0, PAYS_FROM) : [];
  return slots.map((fruit, cell) => fruit ?? (planted && patch.includes(cell) ? planted : weighted(FRUITS, random)));
}

/** Plays one game through, and gives up if it cannot pay exactly the clusters that are `owed`. */
function tryGame(owed: Fruit[], random: Random): Crate[] | undefined {
  const crates: Crate[] = [];
  let slots = Array<Slot>(SIDE * SIDE).fill(undefined);
  let tries = 0;
  while (crates.length <= TUMBLES.most && tries++ < TRIES_PER_TUMBLE) {
    const fruits = refill(slots, random() < 0.35 ? owed[0] : undefined, random);
    const clusters = clustersIn(fruits);
    const paying = clusters.filter(({ pays }) => pays > 0);
    if (paying.some(({ fruit }, place) => fruit !== owed[place])) continue;
    if (clusters.length === 0) {
      if (owed.length === 0 && crates.length >= TUMBLES.least) return [...crates, { fruits, clusters }];
      continue;
    }
    crates.push({ fruits, clusters });
    owed.splice(0, paying.length);
    const cleared = clusters.flatMap(({ cells }) => cells);
    slots = settle(fruits, cleared);
    tries = 0;
  }
  return undefined;
}

/** The crate after each tumble. The last has no cluster. Only wins are planted: a small cluster is always chance. */
export function layCrates(outcome: GameOutcome): Crate[] {
  const random = seededRandom(outcome.seed);
  const [owed = []] = shuffled(prizeParts(outcome, FRUITS, MOST_PAYING_CLUSTERS), random);
  for (;;) {
    const crates = tryGame(shuffled(owed, random), random);
    if (crates) return crates;
  }
}
