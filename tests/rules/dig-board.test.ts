import { expect, test } from "vitest";
import { dig } from "#shared/rules/arcade/dig.ts";
import { layFinds } from "#widgets/games/dig/board.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

const MULTIPLES = { duck: 1, ball: 3, key: 6, bone: 15, ring: 50, gem: 250, crown: 5000 };
const countOf = (finds, find) => finds.filter((each) => each === find).length;

test("the only three of a kind that the dog finds is the prize's, whatever the outcome", async () => {
  await forEveryOutcome(dig, ({ prize, wager, seed }) => {
    const finds = layFinds(prize / wager, seed);
    const matched = [...new Set(finds)].filter((find) => countOf(finds, find) >= 3);
    expect(matched.map((find) => MULTIPLES[find] * wager)).toEqual(prize ? [prize] : []);
    expect(finds).toHaveLength(8);
    expect(layFinds(prize / wager, seed)).toEqual(finds);
  });
});

test("a losing garden seldom ends one crown short", () => {
  const teases = losingOutcomes(dig, 2000).filter(({ seed }) => countOf(layFinds(0, seed), "crown") === 2);
  expect(teases.length).toBeLessThan(20);
});
