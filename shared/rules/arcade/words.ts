import type { ArcadeGame } from "./game.ts";

export const words: ArcadeGame = {
  id: "CROSSWORD",
  folder: "words",
  name: { en: "Neon Words", es: "Palabras de neón" },
  summary: { en: "Uncover letters to light up words.", es: "Descubre letras para encender palabras." },
  howToPlay: {
    en: "Uncover your letters. The more words they complete, the more you win.",
    es: "Descubre tus letras. Cuantas más palabras completen, más ganas.",
  },
  payTable: [
    { amount: 5000, weight: 2 },
    { amount: 500, weight: 40 },
    { amount: 100, weight: 500 },
    { amount: 20, weight: 5_000 },
    { amount: 10, weight: 15_000 },
    { amount: 5, weight: 40_000 },
    { amount: 2, weight: 120_000 },
    { amount: 1, weight: 130_000 },
    { amount: 0, weight: 689_458 },
  ],
};
