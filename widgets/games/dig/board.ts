import { seededRandom, shuffled } from "../kit/seeded-random.ts";
import { weighted } from "../kit/weighted.ts";

export const DIGS = 8;
export const TO_WIN = 3;

/** A weight is how often a treasure turns up when it is not the winner: the richer, the rarer. */
export const TREASURES = [
  { find: "duck", multiple: 1, weight: 24 },
  { find: "ball", multiple: 3, weight: 20 },
  { find: "key", multiple: 6, weight: 16 },
  { find: "bone", multiple: 15, weight: 12 },
  { find: "ring", multiple: 50, weight: 7 },
  { find: "gem", multiple: 250, weight: 4 },
  { find: "crown", multiple: 5000, weight: 1 },
] as const;

const BURIED = [...TREASURES, { find: "boot", weight: 16 }] as const;
export type Find = (typeof BURIED)[number]["find"];

/**
 * What each dig turns up, in order, wherever it is made. Mounds that are left are never opened, and the rest of the
 * finds fall by chance, so no near miss is staged.
 */
export function layFinds(multiple: number, seed: number): Find[] {
  const random = seededRandom(seed);
  const winner = TREASURES.find((treasure) => treasure.multiple === multiple)?.find;
  const finds: Find[] = winner ? Array(TO_WIN).fill(winner) : [];
  while (finds.length < DIGS) {
    const { find } = weighted(BURIED, random);
    if (finds.filter((each) => each === find).length < TO_WIN - 1) finds.push(find);
  }
  return shuffled(finds, random);
}
