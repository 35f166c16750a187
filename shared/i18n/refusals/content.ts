import type { RefusalCatalogue } from "./sentences.ts";

export const contentRefusals = {
  "club.outage": {
    en: "The club is temporarily unavailable. Your points and entries are safe. Try again later.",
    es: "El club no está disponible por el momento. Tus puntos y participaciones están a salvo. Inténtalo más tarde.",
  },
  "content.editedElsewhere": {
    en: "Someone else changed or removed this while you were editing. Open it again, and make your change there.",
    es: "Otra persona cambió o eliminó esto mientras lo editabas. Ábrelo de nuevo y haz ahí tu cambio.",
  },
  "content.noPreview": {
    en: "No page of the site can show this at the moment. Check that its feature is switched on.",
    es: "Ninguna página del sitio puede mostrar esto por ahora. Revisa que su función esté activada.",
  },
  "content.inForce": {
    en: "Players may have agreed to this text, so it cannot change. Publish a new version instead.",
    es: "Puede que haya jugadores que aceptaron este texto, así que no se puede cambiar. Publica una versión nueva.",
  },
  "content.versionTaken": {
    en: "This page already has a text with that version. Give the new text a version of its own.",
    es: "Esta página ya tiene un texto con esa versión. Dale al texto nuevo su propia versión.",
  },
  "feedback.tooMany": {
    en: ({ limit }) => `We already have ${limit} messages from you in the last day. Please write again tomorrow.`,
    es: ({ limit }) => `Ya tenemos ${limit} mensajes tuyos del último día. Escríbenos de nuevo mañana.`,
  },
} satisfies RefusalCatalogue;
