import type { RefusalCatalogue } from "./sentences.ts";

export const locationRefusals = {
  "location.required": {
    en: "We need to check your location first.",
    es: "Primero necesitamos comprobar tu ubicación.",
  },
  "location.outside": {
    en: "You appear to be outside the area where this is allowed. Try again when you are back.",
    es: "Parece que estás fuera de la zona donde esto se permite. Inténtalo de nuevo cuando regreses.",
  },
  "location.unavailable": {
    en: "We could not place you precisely enough. Turn on Wi-Fi and precise location, then try again.",
    es: "No pudimos ubicarte con suficiente precisión. Activa el wifi y la ubicación precisa e inténtalo de nuevo.",
  },
} satisfies RefusalCatalogue;
