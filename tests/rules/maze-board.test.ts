import { expect, test } from "vitest";
import { maze } from "#shared/rules/arcade/maze.ts";
import { layMaze, NEST } from "#widgets/games/maze/board.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

/** As the game's legend states them: how many make a set, and what it pays. */
const RULES = { crown: [6, 5000], turquoise: [5, 250], star: [5, 25], bloom: [4, 5], feather: [4, 2], acorn: [4, 1] };
const count = ({ eggs }, symbol) => [...eggs.values()].filter((egg) => egg.symbol === symbol).length;

test("a maze's complete sets add up to the prize, whatever the outcome", async () => {
  await forEveryOutcome(maze, (outcome) => {
    const board = layMaze(outcome);
    const paid = Object.entries(RULES).map(
      ([symbol, [needs, pays]]) => Math.floor(count(board, symbol) / needs) * pays,
    );
    expect(paid.reduce((sum, each) => sum + each) * outcome.wager).toBe(outcome.prize);
    expect(board.eggs.size).toBe(12);
  });
});

test("every cell can be reached, no path is a dead end, and the layout does not tell a win from a loss", async () => {
  await forEveryOutcome(
    maze,
    (outcome) => {
      const { exits, eggs } = layMaze(outcome);
      const reached = new Set([NEST]);
      for (const cell of reached) for (const next of exits[cell]) reached.add(next);
      expect(reached.size).toBe(49);
      expect(Math.min(...exits.map((open) => open.length))).toBe(2);
      const losing = layMaze({ ...outcome, prize: 0 });
      expect([exits, [...eggs.keys()]]).toEqual([losing.exits, [...losing.eggs.keys()]]);
    },
    10,
  );
});

test("a losing maze seldom ends one short of the two largest prizes", () => {
  const boards = losingOutcomes(maze, 1000).map(layMaze);
  expect(boards.filter((board) => count(board, "crown") === 5).length).toBeLessThan(15);
  expect(boards.filter((board) => count(board, "turquoise") === 4).length).toBeLessThan(100);
});
