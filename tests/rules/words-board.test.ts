import { expect, test } from "vitest";
import { words } from "#shared/rules/arcade/words.ts";
import { layBoard } from "#widgets/games/words/board.ts";
import { SIDE, STRIDE } from "#widgets/games/words/crossword.ts";
import { VOCABULARY } from "#widgets/games/words/vocabulary.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

const MULTIPLE_BY_WORDS = [0, 0, 1, 2, 5, 10, 25, 100, 500, 5000];

/** Reads the grid as a player does: every run of letters, across and down. */
function read({ grid, letters }) {
  const places = [...Array(SIDE).keys()];
  const at = (row, column) => grid.get(row * STRIDE + column) ?? " ";
  const lines = places.flatMap((line) => [places.map((each) => at(line, each)), places.map((each) => at(each, line))]);
  const shown = lines.flatMap((line) => line.join("").match(/\S{2,}/g) ?? []);
  return { shown, complete: shown.filter((word) => [...word].every((letter) => letters.includes(letter))) };
}

test.each(["en", "es"])("a crossword's complete words pay the prize, whatever the outcome (%s)", async (language) => {
  await forEveryOutcome(words, ({ prize, wager, seed }) => {
    const board = layBoard(prize / wager, seed, language);
    const { shown, complete } = read(board);
    expect(MULTIPLE_BY_WORDS[complete.length] * wager).toBe(prize);
    expect(new Set(board.letters).size).toBe(16);
    expect(new Set(shown).size).toBe(10);
    expect(shown.toSorted()).toEqual(board.entries.map(({ word }) => word).toSorted());
    expect(shown.filter((word) => !VOCABULARY[language].includes(word))).toEqual([]);
  });
});

test("a replay has the same crossword", () => {
  expect(layBoard(5, 7, "en")).toEqual(layBoard(5, 7, "en"));
});

test("losing crosswords are not all one word short", () => {
  const counts = losingOutcomes(words, 200).map(({ seed }) => read(layBoard(0, seed, "en")).complete.length);
  expect(counts.filter((count) => count === 0).length).toBeGreaterThan(70);
});
