import type { ClubDay } from "./club-time.ts";

/** What a game draws, from one day until the day on which its next rules begin. */
export interface NumberRules {
  /** Null for "since the game began". */
  from: ClubDay | null;
  count: number;
  min: number;
  max: number;
  bonus: { min: number; max: number } | null;
  /** A digit game: a number may come up again, and the order is part of the result. */
  repeats: boolean;
}

export interface DrawnNumbers {
  numbers: number[];
  bonus: number | null;
}

export interface NumbersFault {
  field: keyof DrawnNumbers;
  cause: string;
}

/** `history` is oldest first. Undefined before the first rules begin. */
export function rulesOn(history: readonly NumberRules[], day: ClubDay): NumberRules | undefined {
  return history.findLast(({ from }) => !from || from <= day);
}

/** A bonus ball may come from a pool of its own, so it may equal one of the numbers. */
export function whyNotDrawable(rules: NumberRules, { numbers, bonus }: DrawnNumbers): NumbersFault | null {
  const { count, min, max } = rules;
  const inNumbers = (cause: string): NumbersFault => ({ field: "numbers", cause });
  if (numbers.length !== count) return inNumbers(`The game draws ${count} numbers, and there are ${numbers.length}.`);
  const stray = numbers.find((number) => number < min || number > max);
  if (stray !== undefined) return inNumbers(`${stray} is outside the game's range of ${min} to ${max}.`);
  const repeated = rules.repeats ? undefined : numbers.find((number, place) => numbers.indexOf(number) !== place);
  if (repeated !== undefined) return inNumbers(`${repeated} is there twice.`);

  const inBonus = (cause: string): NumbersFault => ({ field: "bonus", cause });
  if (!rules.bonus) return bonus === null ? null : inBonus("The game draws no bonus ball.");
  if (bonus === null) return inBonus("The game draws a bonus ball, and there is none.");
  if (bonus >= rules.bonus.min && bonus <= rules.bonus.max) return null;
  return inBonus(`${bonus} is outside the bonus range of ${rules.bonus.min} to ${rules.bonus.max}.`);
}

/** One source lists numbers as drawn and another sorts them, which matters only in a digit game. */
export function isSameOutcome(first: DrawnNumbers, second: DrawnNumbers, orderMatters: boolean): boolean {
  const written = ({ numbers }: DrawnNumbers): string => String(orderMatters ? numbers : numbers.toSorted());
  return first.bonus === second.bonus && written(first) === written(second);
}
