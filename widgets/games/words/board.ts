import type { Language } from "#shared/i18n/language.ts";
import { words } from "#shared/rules/arcade/words.ts";
import { winningRows } from "#shared/rules/pay-table.ts";
import { seededRandom, shuffled } from "../kit/seeded-random.ts";
import { type Crossword, interlock } from "./crossword.ts";
import { VOCABULARY } from "./vocabulary.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const LETTERS = 16;
const WORDS = 10;
const FEWEST_TO_WIN = 2;

/** Each further word wins the next prize up. */
export const LADDER = winningRows(words.payTable)
  .reverse()
  .map(({ amount }, rung) => ({ multiple: amount, wordCount: FEWEST_TO_WIN + rung }));

/** A losing board is any chance deal that does not win, so no near miss is staged. */
export function layBoard(multiple: number, seed: number, language: Language): Crossword & { letters: string[] } {
  const random = seededRandom(seed);
  const vocabulary = VOCABULARY[language];
  const wanted = LADDER.find((rung) => rung.multiple === multiple)?.wordCount;

  for (;;) {
    const letters = shuffled(ALPHABET, random).slice(0, LETTERS);
    const isComplete = (word: string): boolean => [...word].every((letter) => letters.includes(letter));
    const [complete, incomplete] = [vocabulary.filter(isComplete), vocabulary.filter((word) => !isComplete(word))];
    const lists = Array.from({ length: WORDS }, (_, place) => {
      if (!wanted) return vocabulary;
      return place < wanted ? complete : incomplete;
    });
    const crossword = interlock(shuffled(lists, random), random);
    if (!crossword) continue;
    const completed = crossword.entries.filter(({ word }) => isComplete(word));
    if (wanted || completed.length < FEWEST_TO_WIN) return { ...crossword, letters };
  }
}
