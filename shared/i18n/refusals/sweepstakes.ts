import type { RefusalCatalogue } from "./sentences.ts";

export const sweepstakesRefusals = {
  "freeEntry.tooSoon": {
    en: "You can claim one free entry a minute. Please wait a moment and try again.",
    es: "Puedes pedir una participación gratis por minuto. Espera un momento e inténtalo de nuevo.",
  },
  "freeEntry.alreadyClaimed": {
    en: "You already have your free entry in this drawing. You can claim another when the next one opens.",
    es: "Ya tienes tu participación gratis en este sorteo. Podrás pedir otra cuando abra el siguiente.",
  },
  "freeEntry.profileMismatch": {
    en: "This does not match your profile. Enter it as it appears there, or update your profile first.",
    es: "Esto no coincide con tu perfil. Escríbelo como aparece allí, o actualiza primero tu perfil.",
  },
} satisfies RefusalCatalogue;
