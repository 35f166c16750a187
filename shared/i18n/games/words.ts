import { counted } from "../plural.ts";

const en = {
  hint: "Tap your letters",
  crossword: (words: string) => `A crossword of these words: ${words}`,
  covered: (place: number) => `Uncover letter ${place}`,
  uncovered: (letter: string, squares: number) => `${letter} lights ${counted(String(squares), "square")}.`,
  completed: (word: string) => `${word} is complete.`,
  words: (count: number) => counted(String(count), "word"),
};

const es: typeof en = {
  hint: "Toca tus letras",
  crossword: (words) => `Un crucigrama con estas palabras: ${words}`,
  covered: (place) => `Descubrir la letra ${place}`,
  uncovered: (letter, squares) => `La ${letter} enciende ${counted(String(squares), "casilla")}.`,
  completed: (word) => `Completaste ${word}.`,
  words: (count) => counted(String(count), "palabra"),
};

export const wordsText = { en, es };
