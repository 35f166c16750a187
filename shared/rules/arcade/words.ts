import type { ArcadeGame } from "./game.ts";

export const words: ArcadeGame = {
  id: "CROSSWORD",
  folder: "words",
  name: { en: "Neon Words", es: "Palabras de neón" },
  summary: { en: "Uncover letters to light up words.", es: "Descubre letras para encender palabras." },
  howToPlay: {
    en: "Uncover your 16 letters to light up the crossword. Complete two or more words to win.",
    es: "Descubre tus 16 letras para encender el crucigrama. Completa dos palabras o más para ganar.",
  },
  payTable: [
    { amount: 5000, weight: 2 },
    { amount: 500, weight: 40 },
    { amount: 100, weight: 500 },
    { amount: 25, weight: 4_000 },
    { amount: 10, weight: 14_000 },
    { amount: 5, weight: 40_000 },
    { amount: 2, weight: 125_000 },
    { amount: 1, weight: 130_000 },
    { amount: 0, weight: 686_458 },
  ],
};
