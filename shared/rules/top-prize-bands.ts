/** In dollars, from the first figure up to but not including the second. The last two overlap. */
export const TOP_PRIZE_RANGES = {
  under5k: [0, 5000],
  "5k": [5000, 50_000],
  "50k": [50_000, 100_000],
  "100k": [100_000, 250_000],
  "250k": [250_000, 500_000],
  "500k": [500_000, Infinity],
  "1m": [1_000_000, Infinity],
} as const;

type Range = keyof typeof TOP_PRIZE_RANGES;
const RANGES = Object.keys(TOP_PRIZE_RANGES) as Range[];

/** `other` is for a game whose top prize is not a sum of money. */
export type TopPrizeBand = Range | "other";
export const TOP_PRIZE_BANDS: readonly TopPrizeBand[] = [...RANGES, "other"];

export function topPrizeBands(topPrizeCents: number | null): TopPrizeBand[] {
  if (topPrizeCents === null) return ["other"];
  const dollars = topPrizeCents / 100;
  return RANGES.filter((band) => TOP_PRIZE_RANGES[band][0] <= dollars && dollars < TOP_PRIZE_RANGES[band][1]);
}
