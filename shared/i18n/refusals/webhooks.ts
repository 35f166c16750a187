import type { RefusalCatalogue } from "./sentences.ts";

export const webhookRefusals = {
  "webhook.privateAddress": {
    en: "This address is private. Use a public one, or ask the operator to list it in WEBHOOK_PRIVATE_ADDRESSES.",
    es: "Esta dirección es privada. Usa una pública, o pide al operador que la incluya en WEBHOOK_PRIVATE_ADDRESSES.",
  },
  "webhook.notHttps": {
    en: "Use an https address. Plain http is only for the addresses that the operator lists in WEBHOOK_PRIVATE_ADDRESSES.",
    es: "Usa una dirección https. Solo se admite http en las direcciones que el operador incluya en WEBHOOK_PRIVATE_ADDRESSES.",
  },
  "webhook.tooMany": {
    en: ({ limit }) => `A club can have ${limit} webhooks. Remove one first.`,
    es: ({ limit }) => `Un club puede tener ${limit} webhooks. Elimina uno primero.`,
  },
} satisfies RefusalCatalogue;
