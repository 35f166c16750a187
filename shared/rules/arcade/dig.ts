import type { ArcadeGame } from "./game.ts";

export const dig: ArcadeGame = {
  id: "CORGICASH",
  folder: "dig",
  name: { en: "Biscuit Digs", es: "Biscuit excava" },
  summary: {
    en: "Choose where the dog digs, and match three.",
    es: "Elige dónde excava el perro y junta tres iguales.",
  },
  howToPlay: {
    en: "Choose where to dig. Find three of a treasure to win its prize.",
    es: "Elige dónde excavar. Encuentra tres tesoros iguales para ganar su premio.",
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
