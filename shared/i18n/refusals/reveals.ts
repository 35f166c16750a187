import type { RefusalCatalogue } from "./sentences.ts";

export const revealRefusals = {
  "reveal.unavailable": {
    en: "This play is not available. If it came with a ticket, the lottery may have cancelled that ticket.",
    es: "Esta jugada no está disponible. Si venía con un boleto, puede que la lotería lo haya cancelado.",
  },
} satisfies RefusalCatalogue;
