import * as fc from "fast-check";
import { expect, test } from "vitest";
import { normalisePromoCode } from "#shared/rules/promo-code.ts";
import { checkAnswers, percentages } from "#shared/rules/questions.ts";

const options = [{ id: "a" }, { id: "b" }];
const questions = [
  { id: "one", takes: "one", required: true, options },
  { id: "many", takes: "many", required: false, options },
  { id: "text", takes: "text", required: false, options: [] },
];

test.each([
  [{ one: ["a"], many: [], text: "  " }, { answers: { one: ["a"] } }],
  [{ one: ["a"], many: ["b", "a"], text: " Hi " }, { answers: { one: ["a"], many: ["b", "a"], text: "Hi" } }],
  [{}, { faultAt: "one" }],
  [{ one: ["a", "b"] }, { faultAt: "one" }],
  [{ one: ["c"] }, { faultAt: "one" }],
  [{ one: "a" }, { faultAt: "one" }],
  [{ one: ["a"], many: ["a", "a"] }, { faultAt: "many" }],
  [{ one: ["a"], text: ["a"] }, { faultAt: "text" }],
  [{ one: ["a"], other: ["a"] }, { faultAt: "other" }],
])("%j reads as %j", (given, outcome) => expect(checkAnswers(questions, given)).toEqual(outcome));

test("a poll's percentages add up to 100, each within one of its true share", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(1000), { minLength: 2, maxLength: 12 }), (votes) => {
      const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
      const shares = percentages(votes);
      expect(sum(shares)).toBe(sum(votes) ? 100 : 0);
      expect(shares.filter((share, place) => Math.abs(share - (100 * votes[place]) / sum(votes)) >= 1)).toEqual([]);
    }),
  );
});

test.each(["lucky 07", " Lucky–07\n", "ＬＵＣＫＹ０７", "\u200BLUCKY\u00A007"])("%j is the code LUCKY07", (typed) => {
  expect(normalisePromoCode(typed)).toBe("LUCKY07");
});
