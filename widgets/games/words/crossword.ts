import { type Random, shuffled } from "../kit/seeded-random.ts";

export const SIDE = 9;
/** A row has one more cell, always empty, so that no word runs on into the next row. */
export const STRIDE = SIDE + 1;

export interface Entry {
  word: string;
  /** Each is row × STRIDE + column. */
  cells: number[];
}

export interface Crossword {
  entries: Entry[];
  grid: Map<number, string>;
}

const isOnGrid = (cell: number): boolean => cell >= 0 && cell < SIDE * STRIDE && cell % STRIDE < SIDE;

/** Whether a word can lie here touching others only where it crosses them. */
function fits({ grid }: Crossword, word: string, start: number, step: number): boolean {
  const aside = step === 1 ? STRIDE : 1;
  if (grid.has(start - step) || grid.has(start + word.length * step)) return false;
  return [...word].every((letter, place) => {
    const cell = start + place * step;
    if (grid.has(cell)) return grid.get(cell) === letter && !grid.has(cell + step);
    return isOnGrid(cell) && !grid.has(cell - aside) && !grid.has(cell + aside);
  });
}

function write({ grid, entries }: Crossword, word: string, start: number, step: number): true {
  const cells = [...word].map((_, place) => start + place * step);
  for (const [place, cell] of cells.entries()) grid.set(cell, word.charAt(place));
  entries.push({ word, cells });
  return true;
}

function tryToAdd(crossword: Crossword, word: string, random: Random): boolean {
  if (crossword.entries.some((entry) => entry.word === word)) return false;
  if (crossword.grid.size === 0) return write(crossword, word, 4 * STRIDE + ((SIDE - word.length) >> 1), 1);
  for (const [cell, letter] of shuffled([...crossword.grid], random)) {
    const place = word.indexOf(letter);
    const step = place >= 0 && [1, STRIDE].find((each) => fits(crossword, word, cell - place * each, each));
    if (step) return write(crossword, word, cell - place * step, step);
  }
  return false;
}

/** Interlocks one word from each list, or gives up. */
export function interlock(lists: string[][], random: Random): Crossword | undefined {
  const crossword: Crossword = { entries: [], grid: new Map() };
  const isWhole = lists.every((list) => shuffled(list, random).some((word) => tryToAdd(crossword, word, random)));
  return isWhole ? crossword : undefined;
}
