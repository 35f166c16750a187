import type { ArcadeGame } from "./game.ts";

export const dig: ArcadeGame = {
  id: "CORGICASH",
  folder: "dig",
  name: { en: "Biscuit Digs", es: "Biscuit excava" },
  summary: {
    en: "Choose where the corgi digs, and match three.",
    es: "Elige dónde excava el corgi y junta tres iguales.",
  },
  howToPlay: {
    en: "Send Biscuit to dig eight mounds. Find three of a treasure to win its prize. Boots pay nothing.",
    es: "Manda a Biscuit a excavar ocho montículos. Junta tres tesoros iguales para ganar. Las botas no pagan.",
  },
  payTable: [
    { amount: 5000, weight: 2 },
    { amount: 250, weight: 160 },
    { amount: 50, weight: 2_000 },
    { amount: 15, weight: 10_000 },
    { amount: 6, weight: 40_000 },
    { amount: 3, weight: 80_000 },
    { amount: 1, weight: 120_000 },
    { amount: 0, weight: 747_838 },
  ],
};
