import type { RefusalCatalogue } from "./sentences.ts";

export const generalRefusals = {
  "request.invalid": {
    en: ({ field }) =>
      field ? `Please enter a valid ${field}.` : "The request could not be read. Check it and try again.",
    es: ({ field }) =>
      field
        ? `El valor de ${field} no es válido. Corrígelo.`
        : "No se pudo leer la solicitud. Revísala e inténtalo de nuevo.",
  },
  "request.notFound": {
    en: "There is nothing at this address. Check it and try again.",
    es: "No hay nada en esta dirección. Revísala e inténtalo de nuevo.",
  },
  "request.tooLarge": {
    en: ({ limit }) => `The request is too large. Send at most ${limit} bytes at a time.`,
    es: ({ limit }) => `La solicitud es demasiado grande. Envía como máximo ${limit} bytes a la vez.`,
  },
  "request.notJson": {
    en: "Send the body as application/json.",
    es: "Envía el cuerpo como application/json.",
  },
  "request.rateLimited": {
    en: "Too many requests at once. Wait a minute and try again.",
    es: "Demasiadas solicitudes a la vez. Espera un minuto e inténtalo de nuevo.",
  },
  "feature.off": {
    en: "This is not available at the moment. Please check back later.",
    es: "Esto no está disponible por ahora. Vuelve más tarde.",
  },
  "idempotency.mismatch": {
    en: "This Idempotency-Key was used for a different request. Send a new key.",
    es: "Esta Idempotency-Key ya se usó para otra solicitud. Envía una clave nueva.",
  },
  "server.error": {
    en: "An error occurred while processing this request. Please try again.",
    es: "Ocurrió un error al procesar esta solicitud. Inténtalo de nuevo.",
  },
  "server.busy": {
    en: "Service Temporarily Unavailable. Try again later.",
    es: "El servicio no está disponible por el momento. Inténtalo más tarde.",
  },
  "feed.invalid": {
    en: ({ field }) => `Nothing was stored. Correct ${field} and send the whole list again.`,
    es: ({ field }) => `No se guardó nada. Corrige ${field} y vuelve a enviar toda la lista.`,
  },
} satisfies RefusalCatalogue;
