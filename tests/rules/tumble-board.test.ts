import { expect, test } from "vitest";
import { tumble } from "#shared/rules/arcade/tumble.ts";
import { layCrates } from "#widgets/games/tumble/board.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

/** As the game's legend states them, for a cluster of five or more. */
const PAYS = { pineapple: 5000, coconut: 100, grapes: 15, strawberry: 5, orange: 2, lime: 1 };

/** Finds clusters from the fruit alone, by merging the labels of like neighbours. */
function clustersOf({ fruits }) {
  let labels = [...fruits.keys()];
  for (const cell of fruits.keys()) {
    for (const other of cell % 6 < 5 ? [cell + 1, cell + 6] : [cell + 6]) {
      const [kept, merged] = [labels[cell], labels[other]];
      if (fruits[other]?.name === fruits[cell].name) labels = labels.map((label) => (label === merged ? kept : label));
    }
  }
  return [...Map.groupBy(fruits.keys(), (cell) => labels[cell]).values()].filter((cells) => cells.length >= 3);
}

test("the clusters of five or more add up to the prize, and what is not cleared falls straight down", async () => {
  await forEveryOutcome(tumble, (outcome) => {
    const crates = layCrates(outcome);
    let multiple = 0;
    for (const [turn, crate] of crates.entries()) {
      const clusters = clustersOf(crate);
      const pays = clusters.map((cells) => (cells.length >= 5 ? PAYS[crate.fruits[cells[0]].name] : 0));
      multiple += pays.reduce((sum, each) => sum + each, 0);
      expect(crate.clusters.map(({ cells }) => cells.toSorted((a, b) => a - b))).toEqual(clusters);
      expect(crate.clusters.map((cluster) => cluster.pays)).toEqual(pays);

      const next = crates[turn + 1];
      expect(clusters.length > 0).toBe(next !== undefined);
      if (!next) break;
      const columns = ({ fruits }, gone) =>
        [0, 1, 2, 3, 4, 5].map((x) =>
          fruits.flatMap(({ name }, cell) => (cell % 6 === x && !gone.includes(cell) ? name : [])).join(),
        );
      const left = columns(crate, clusters.flat());
      expect(columns(next, []).filter((column, x) => !column.endsWith(left[x]))).toEqual([]);
    }
    expect(multiple * outcome.wager).toBe(outcome.prize);
  });
});

test("a losing game has clusters to clear, and seldom one that is a pineapple short of the top prize", () => {
  const games = losingOutcomes(tumble, 500).map(layCrates);
  const isOneShort = ({ fruit, cells }) => fruit.name === "pineapple" && cells.length === 4;
  expect(Math.min(...games.map((crates) => crates.length))).toBeGreaterThan(5);
  expect(games.filter((crates) => crates.some(({ clusters }) => clusters.some(isOneShort))).length).toBeLessThan(10);
});
