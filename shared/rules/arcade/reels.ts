import type { ArcadeGame } from "./game.ts";

export const reels: ArcadeGame = {
  id: "SIZZLINGHOT",
  folder: "reels",
  name: { en: "Chili Reels", es: "Rodillos picantes" },
  summary: { en: "Spin the reels and line up the heat.", es: "Gira los rodillos y alinea el picante." },
  howToPlay: {
    en: "Spin the reels. Matching symbols along a payline win.",
    es: "Gira los rodillos. Ganan los símbolos iguales en una línea de pago.",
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
