/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Lays boards out, so that a replay looks the same. It never decides a prize. */
export function seededRandom(seed: number): Random {
  let count = seed;
  // A counter, scrambled by MurmurHash3's last step.
  return () => {
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
