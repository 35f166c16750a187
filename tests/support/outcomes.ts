import * as fc from "fast-check";
import { ARCADE_WAGERS } from "#shared/rules/arcade/game.ts";

/** Checks each row of an arcade game's table, under many seeds and wagers. */
export function forEveryOutcome({ payTable }, check, numRuns = 40) {
  const property = fc.property(fc.nat(), fc.constantFrom(...ARCADE_WAGERS), (seed, wager) => {
    for (const { amount } of payTable) check({ currency: "tokens", prize: amount * wager, wager, payTable, seed });
  });
  return fc.assert(property, { numRuns });
}

export const losingOutcomes = ({ payTable }, count) =>
  Array.from({ length: count }, (_, seed) => ({ currency: "tokens", prize: 0, wager: 10, payTable, seed }));
