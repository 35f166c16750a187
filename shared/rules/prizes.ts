import { sumOf } from "./sum-of.ts";

/** How the top prize grows from its stated value. */
export interface Progressive {
  centsPerEntry: number;
  maxCents: number;
}

interface Prize {
  valueCents: number;
  count: number;
}

export const ALTERNATES = 5;
export const MAX_WINNERS = 1000;

/** A promotion's prizes, largest first, as they stand with this many entries. */
export function prizesAt<Each extends Prize>(
  { prizes, progressive }: { prizes: Each[]; progressive: Progressive | null },
  entryCount: number,
): Each[] {
  return prizes.map((prize, place) => {
    if (place > 0 || !progressive) return prize;
    const grown = prize.valueCents + progressive.centsPerEntry * entryCount;
    return { ...prize, valueCents: Math.min(grown, progressive.maxCents) };
  });
}

export function winnerCount(prizes: Pick<Prize, "count">[]): number {
  return sumOf(prizes, ({ count }) => count);
}

export function totalCents(prizes: Prize[]): number {
  return sumOf(prizes, ({ count, valueCents }) => count * valueCents);
}

/** The N of "1 in N", with a decimal only while it is small. */
export function oddsOfTopPrize(myEntries: number, entryCount: number): number {
  const odds = entryCount / myEntries;
  return odds < 10 ? Math.round(odds * 10) / 10 : Math.round(odds);
}
