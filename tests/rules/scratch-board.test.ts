import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gameMessageIn } from "#shared/rules/game-messages.ts";
import { rowForRoll, totalWeight, winningRows } from "#shared/rules/pay-table.ts";
import { layBoard, SYMBOLS } from "#widgets/games/scratch/board.ts";

const payTables = fc
  .uniqueArray(fc.integer({ min: 1, max: 9999 }), { minLength: 1, maxLength: 6 })
  .chain((amounts) =>
    fc.tuple(
      ...[0, ...amounts].map((amount) =>
        fc.record({ amount: fc.constant(amount), weight: fc.integer({ min: 1, max: 40 }) }),
      ),
    ),
  );

test("each row of a pay table owns as many rolls as its weight", async () => {
  await fc.assert(
    fc.property(payTables, (table) => {
      const drawn = Array.from({ length: totalWeight(table) }, (_, roll) => rowForRoll(table, roll));
      expect(table.map((row) => drawn.filter((each) => each === row).length)).toEqual(table.map((row) => row.weight));
    }),
  );
});

test("a scratch board's matches add up to the prize, whatever the outcome", async () => {
  await fc.assert(
    fc.property(payTables, fc.nat(), (payTable, seed) => {
      for (const { amount: prize } of payTable) {
        const { squares } = layBoard({ prize, payTable, seed });
        const matched = SYMBOLS.filter((symbol) => squares.filter((each) => each === symbol).length >= 3);
        expect(squares).toHaveLength(9);
        expect(matched.map((symbol) => winningRows(payTable)[SYMBOLS.indexOf(symbol)]?.amount)).toEqual(
          prize ? [prize] : [],
        );
      }
    }),
  );
});

test.each([null, undefined, "end", 7, [], { type: "win" }, { type: ["end"] }])("%j is not a game's message", (data) => {
  expect(gameMessageIn(data)).toBeUndefined();
});
