import { sumOf } from "./sum-of.ts";

/** One outcome of a game. Its chance is its share of the table's weight, and a losing one has the amount 0. */
export interface Payout {
  amount: number;
  weight: number;
}

export function totalWeight(table: readonly { weight: number }[]): number {
  return sumOf(table, ({ weight }) => weight);
}

/** The N of "1 in N", to two decimal places. */
export function oneIn(table: readonly { weight: number }[], weight: number): number {
  return Math.round((100 * totalWeight(table)) / weight) / 100;
}

/** The row that owns a roll, which is a whole number from 0 up to, but not including, the total weight. */
export function rowForRoll<Row extends { weight: number }>(table: readonly Row[], roll: number): Row {
  let passed = 0;
  for (const row of table) {
    passed += row.weight;
    if (roll < passed) return row;
  }
  throw new RangeError(`A roll of ${roll} is outside the pay table.`);
}

/** The outcomes that pay, largest first. */
export function winningRows(table: readonly Payout[]): Payout[] {
  return table.filter(({ amount }) => amount > 0).sort((first, second) => second.amount - first.amount);
}
