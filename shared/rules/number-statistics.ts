import type { NumberRules } from "./draw-numbers.ts";

export interface Tally {
  number: number;
  times: number;
}

/** The `count` numbers drawn most often, and least. Ties go to the lower number, and none is in both lists. */
export function hotAndCold(
  { min, max }: Pick<NumberRules, "min" | "max">,
  draws: readonly { numbers: number[] }[],
  count: number,
): { hot: Tally[]; cold: Tally[] } {
  const tallies = [...Array(max - min + 1)].map((_, place) => ({ number: min + place, times: 0 }));
  for (const number of draws.flatMap(({ numbers }) => numbers)) {
    const tally = tallies[number - min];
    if (tally) tally.times++;
  }
  const each = Math.min(count, Math.floor(tallies.length / 2));
  const hot = tallies.sort((first, second) => second.times - first.times).splice(0, each);
  return { hot, cold: tallies.sort((first, second) => first.times - second.times).slice(0, each) };
}

export type Picks = { numbers: number[] } | { fault: "none" } | { fault: "outOfRange" | "twice"; number: number };

/** A player's numbers, with anything but digits between them. */
export function readPicks(typed: string, { min, max }: Pick<NumberRules, "min" | "max">): Picks {
  const numbers = (typed.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
  const seen = new Set<number>();
  for (const number of numbers) {
    if (number < min || number > max) return { fault: "outOfRange", number };
    if (seen.has(number)) return { fault: "twice", number };
    seen.add(number);
  }
  return numbers.length > 0 ? { numbers: numbers.sort((first, second) => first - second) } : { fault: "none" };
}
