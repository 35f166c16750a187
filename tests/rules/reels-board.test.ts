import { expect, test } from "vitest";
import { reels } from "#shared/rules/arcade/reels.ts";
import { laySpins } from "#widgets/games/reels/board.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

const LINES = ["11111", "00000", "22222", "01210", "21012"];
const [LOW, MIDDLE, HIGH] = [
  { 3: 1, 4: 2, 5: 8 },
  { 3: 4, 4: 15, 5: 50 },
  { 3: 25, 4: 250, 5: 5000 },
];
const MULTIPLES = { lime: LOW, corn: LOW, avocado: LOW, taco: MIDDLE, maracas: MIDDLE, chili: HIGH };

function runsOn(screen) {
  return LINES.map((line) => {
    const symbols = [...line].map((row, reel) => screen[reel][row]);
    let length = 1;
    while ([symbols[0], "flame"].includes(symbols[length])) length++;
    return { symbol: symbols[0], length };
  });
}
const paidBy = (screen) =>
  runsOn(screen).reduce((sum, { symbol, length }) => sum + (MULTIPLES[symbol][length] ?? 0), 0);

test("only the last spin can pay, and its lines add up to the prize, whatever the outcome", async () => {
  await forEveryOutcome(reels, ({ prize, wager, seed }) => {
    const { opening, spins } = laySpins(prize / wager, seed);
    expect([opening, ...spins].map((screen) => paidBy(screen) * wager)).toEqual([...spins.map(() => 0), prize]);
    expect(prize ? [1, 2, 3] : [3]).toContain(spins.length);
    expect(laySpins(prize / wager, seed)).toEqual({ opening, spins });
  });
});

test("a losing spin seldom stops one chili short", () => {
  const screens = losingOutcomes(reels, 500).flatMap(({ seed }) => laySpins(0, seed).spins);
  const teases = screens.flatMap(runsOn).filter(({ symbol, length }) => symbol === "chili" && length === 2);
  expect(teases.length / screens.length).toBeLessThan(0.08);
});
