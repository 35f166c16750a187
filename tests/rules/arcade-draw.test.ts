import { expect, test } from "vitest";
import { drawOutcome } from "#server/features/reveals/index.ts";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { totalWeight } from "#shared/rules/pay-table.ts";

const DRAWS = 1_000_000;

// The secure generator takes no seed. These bounds fail a fair draw less than once in a million runs.
test.each(ARCADE_GAMES)("a million of the server's draws agree with the table of $id", ({ payTable }) => {
  const counts = new Map(payTable.map(({ amount }) => [amount * 10, 0]));
  for (let draw = 0; draw < DRAWS; draw++) {
    const { prize } = drawOutcome(payTable, 10);
    counts.set(prize, counts.get(prize) + 1);
  }
  expect(counts.size).toBe(payTable.length);

  let [paid, meanSquare] = [0, 0];
  for (const { amount, weight } of payTable) {
    const [count, chance] = [counts.get(amount * 10), weight / totalWeight(payTable)];
    expect(Math.abs(count - DRAWS * chance)).toBeLessThan(6 * Math.sqrt(DRAWS * chance * (1 - chance)) + 8);
    paid += count * amount;
    meanSquare += chance * amount ** 2;
  }
  expect(Math.abs(paid / DRAWS - 0.9)).toBeLessThan(8 * Math.sqrt(meanSquare / DRAWS));
});
