import type { ArcadeGame } from "./game.ts";

export const reels: ArcadeGame = {
  id: "SIZZLINGHOT",
  folder: "reels",
  name: { en: "Chili Reels", es: "Rodillos picantes" },
  summary: { en: "Three spins to line up the heat.", es: "Tres giros para alinear el picante." },
  howToPlay: {
    en: "Spin up to three times. Win with three or more of one symbol in a row on a line, from the left. Flames are wild.",
    es: "Gira hasta tres veces. Gana con tres o más símbolos iguales seguidos en una línea, desde la izquierda. La llama es comodín.",
  },
  payTable: [
    { amount: 5000, weight: 4 },
    { amount: 250, weight: 200 },
    { amount: 50, weight: 1_600 },
    { amount: 25, weight: 4_000 },
    { amount: 15, weight: 8_000 },
    { amount: 8, weight: 12_500 },
    { amount: 4, weight: 40_000 },
    { amount: 2, weight: 80_000 },
    { amount: 1, weight: 110_000 },
    { amount: 0, weight: 743_696 },
  ],
};
