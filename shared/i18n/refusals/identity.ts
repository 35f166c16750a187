import type { RefusalCatalogue } from "./sentences.ts";

export const identityRefusals = {
  "identity.required": {
    en: "Verify your identity first.",
    es: "Primero verifica tu identidad.",
  },
} satisfies RefusalCatalogue;
