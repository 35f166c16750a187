import { expect, test } from "vitest";
import { drop } from "#shared/rules/arcade/drop.ts";
import { BAYS, CHUTES, fallOf } from "#widgets/games/drop/board.ts";
import { forEveryOutcome, losingOutcomes } from "../support/outcomes.ts";

const NUGGETS = [0, 1, 2, 3, 4];

test("the bays that five nuggets land in add up to the prize, whichever chutes they go down", async () => {
  await forEveryOutcome(
    drop,
    (outcome) => {
      let multiple = 0;
      for (const nugget of NUGGETS) {
        const falls = CHUTES.map((chute) => fallOf(outcome, nugget, chute));
        expect(falls.map(([first]) => first / 2)).toEqual(CHUTES);
        const bounces = falls.flatMap((fall) => fall.slice(1).map((place, row) => Math.abs(place - fall[row])));
        expect(bounces.filter((by) => by !== 1 && by !== 3)).toEqual([]);
        expect(falls.flat().filter((place) => place < 0 || place > 16)).toEqual([]);
        // A nugget that pays alike from every chute makes every mix of chutes pay alike.
        const paid = new Set(falls.map((fall) => BAYS[fall.at(-1) / 2].pays));
        expect(paid.size).toBe(1);
        multiple += [...paid][0];
      }
      expect(multiple * outcome.wager).toBe(outcome.prize);
    },
    10,
  );
});

test("a losing nugget never lands beside one of the two largest carts", () => {
  const bays = losingOutcomes(drop, 100).flatMap((outcome) =>
    CHUTES.map((chute) => fallOf(outcome, 0, chute).at(-1) / 2),
  );
  const beside = [...new Set(bays)].flatMap((bay) => [BAYS[bay - 1].pays, BAYS[bay + 1].pays]);
  expect(Math.max(...beside)).toBe(10);
});
