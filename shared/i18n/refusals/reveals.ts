import type { RefusalCatalogue } from "./sentences.ts";

export const revealRefusals = {
  "reveal.unavailable": {
    en: "No Session found for the game. If it came with a ticket, the lottery may have cancelled that ticket.",
    es: "No se encontró la sesión del juego. Si venía con un boleto, puede que la lotería lo haya cancelado.",
  },
} satisfies RefusalCatalogue;
