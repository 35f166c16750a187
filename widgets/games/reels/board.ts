import { type Random, seededRandom } from "../kit/seeded-random.ts";
import { weighted } from "../kit/weighted.ts";

export const MOST_SPINS = 3;
export const ROWS = 3;
const REELS = 5;
const SHORTEST_RUN = 3;

/** The row that each line takes on each reel, from the top. */
export const LINES = [
  [1, 1, 1, 1, 1],
  [0, 0, 0, 0, 0],
  [2, 2, 2, 2, 2],
  [0, 1, 2, 1, 0],
  [2, 1, 0, 1, 2],
];

const PLAIN = [
  { symbol: "lime", weight: 5 },
  { symbol: "corn", weight: 5 },
  { symbol: "avocado", weight: 5 },
  { symbol: "taco", weight: 4 },
  { symbol: "maracas", weight: 4 },
  { symbol: "chili", weight: 2 },
] as const;
const WITH_WILD = [...PLAIN, { symbol: "flame", weight: 2 }] as const;
const WILD_SHARE = 2 / 7;
export type ReelSymbol = (typeof WITH_WILD)[number]["symbol"];

const TIERS: { symbols: ReelSymbol[]; multiples: number[] }[] = [
  { symbols: ["lime", "corn", "avocado"], multiples: [1, 2, 8] },
  { symbols: ["taco", "maracas"], multiples: [4, 15, 50] },
  { symbols: ["chili"], multiples: [25, 250, 5000] },
];

/** What a run of three, four or five of any one of the symbols pays. */
export const RUNS = TIERS.flatMap(({ symbols, multiples }) =>
  multiples.map((multiple, extra) => ({ symbols, multiple, length: SHORTEST_RUN + extra })),
);

/** Reel by reel, each from the top. */
export type Screen = ReelSymbol[][];

export interface Win {
  line: number;
  symbol: ReelSymbol;
  length: number;
}

/** The first reel has no flames, so it always says which symbol a line is of. */
export const anySymbol = (reel: number, random: Random): ReelSymbol =>
  weighted<(typeof WITH_WILD)[number]>(reel === 0 ? PLAIN : WITH_WILD, random).symbol;

export function winsOn(screen: Screen): Win[] {
  return LINES.flatMap((rows, line) => {
    const symbols = rows.map((row, reel) => screen[reel]?.[row]);
    const [symbol] = symbols;
    const length = [...symbols, undefined].findIndex((each) => each !== symbol && each !== "flame");
    return symbol && length >= SHORTEST_RUN ? [{ line, symbol, length }] : [];
  });
}

/** Spins by chance until the screen shows this win and no other, or none. So no near miss is staged. */
function screenWith(win: Win | undefined, random: Random): Screen {
  function symbolAt(reel: number, row: number): ReelSymbol {
    if (!win || reel >= win.length || LINES[win.line]?.[reel] !== row) return anySymbol(reel, random);
    return reel > 0 && random() < WILD_SHARE ? "flame" : win.symbol;
  }
  for (;;) {
    const screen = Array.from({ length: REELS }, (_, reel) =>
      Array.from({ length: ROWS }, (_, row) => symbolAt(reel, row)),
    );
    const wins = winsOn(screen);
    if (wins.length === (win ? 1 : 0) && wins[0]?.length === win?.length) return screen;
  }
}

/** What the reels show at first, and after each spin. A win ends the play. */
export function laySpins(multiple: number, seed: number): { opening: Screen; spins: Screen[] } {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const opening = screenWith(undefined, random);
  const run = RUNS.find((each) => each.multiple === multiple);
  const spins = Array.from({ length: run ? below(MOST_SPINS) : MOST_SPINS }, () => screenWith(undefined, random));
  const symbol = run?.symbols[below(run.symbols.length)];
  if (run && symbol) spins.push(screenWith({ line: below(LINES.length), symbol, length: run.length }, random));
  return { opening, spins };
}
