import type { RefusalCatalogue } from "./sentences.ts";

export const loungeRefusals = {
  "bonus.alreadyClaimed": {
    en: ({ lockedUntil }) => `You have claimed today's free tokens. More are ready at ${lockedUntil}.`,
    es: ({ lockedUntil }) => `Ya reclamaste las fichas gratis de hoy. Habrá más a las ${lockedUntil}.`,
  },
  "conversion.notWholeSteps": {
    en: ({ limit }) => `Points convert in multiples of ${limit}. Nothing was spent.`,
    es: ({ limit }) => `Los puntos se convierten en múltiplos de ${limit}. No se gastó nada.`,
  },
} satisfies RefusalCatalogue;
