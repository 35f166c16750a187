import { addDays, type ClubDay } from "#shared/rules/club-time.ts";
import { type NumberRules, rulesOn, whyNotDrawable } from "#shared/rules/draw-numbers.ts";
import type { NewResult } from "./tables.ts";

export interface ResultFault {
  field: "date" | "numbers" | "bonus";
  cause: string;
}

/** A game that has no rules yet takes any numbers. */
export function whyNotStorable(history: readonly NumberRules[], result: NewResult, today: ClubDay): ResultFault | null {
  // A mistyped year would otherwise stand as the latest draw until that year came.
  if (result.date > addDays(today, 1)) return { field: "date", cause: `${result.date} is in the future.` };
  const rules = rulesOn(history, result.date);
  if (rules) return whyNotDrawable(rules, result);
  const [first] = history;
  return first ? { field: "date", cause: `The game's rules begin on ${first.from}, after ${result.date}.` } : null;
}
