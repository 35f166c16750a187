import type { RefusalCatalogue } from "./sentences.ts";

export const resultRefusals = {
  "game.unavailable": {
    en: "This game is not available.",
    es: "Este juego no está disponible.",
  },
  "result.invalid": {
    en: "This game cannot have that result. Check it against the game's rules and send it again.",
    es: "Este juego no puede tener ese resultado. Compáralo con las reglas del juego y envíalo de nuevo.",
  },
  "result.conflict": {
    en: "That draw already has other numbers. If they are wrong, ask the club's staff to correct them.",
    es: "Ese sorteo ya tiene otros números. Si son incorrectos, pide al personal del club que los corrija.",
  },
  "result.notFound": {
    en: "This game has no such draw. Check its number or date.",
    es: "Este juego no tiene ese sorteo. Revisa su número o su fecha.",
  },
  "result.ambiguous": {
    en: "Several draws match. Name the draw by its number, or by its date and time.",
    es: "Hay varios sorteos que coinciden. Indica el número del sorteo, o su fecha y hora.",
  },
} satisfies RefusalCatalogue;
