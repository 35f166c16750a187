import type { GameOutcome } from "#shared/rules/game-messages.ts";
import { winningRows } from "#shared/rules/pay-table.ts";
import { seededRandom, shuffled } from "../kit/seeded-random.ts";

/** The first pays the largest prize. Any beyond the pay table's length pay nothing. */
export const SYMBOLS = ["gem", "coin", "sun", "chili", "cactus", "moon"] as const;
export type ScratchSymbol = (typeof SYMBOLS)[number];

const SQUARES = 9;

/** Three of the prize's symbol, and never three of another. The rest fall by chance, so no near miss is staged. */
export function layBoard({ prize, payTable, seed }: GameOutcome): { squares: ScratchSymbol[]; winner?: ScratchSymbol } {
  const random = seededRandom(seed);
  const winner = SYMBOLS[winningRows(payTable).findIndex(({ amount }) => amount === prize)];
  const others = SYMBOLS.filter((symbol) => symbol !== winner);
  const match = winner ? [winner, winner, winner] : [];
  const filling = shuffled([...others, ...others], random).slice(0, SQUARES - match.length);
  return { squares: shuffled([...match, ...filling], random), winner };
}
