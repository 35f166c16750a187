import type { RefusalCatalogue } from "./sentences.ts";

export const deskRefusals = {
  "desk.erased": {
    en: "This account has been erased, so nothing in it can change.",
    es: "Esta cuenta se borró, así que nada en ella puede cambiar.",
  },
  "desk.standingChanged": {
    en: "The account's status does not allow this. Load the page again to see where it stands.",
    es: "El estado de la cuenta no lo permite. Vuelve a cargar la página para ver cómo está.",
  },
  "desk.notWaiting": {
    en: "This is no longer waiting: someone may just have dealt with it. Load the page again.",
    es: "Esto ya no está en espera: puede que alguien acabe de atenderlo. Vuelve a cargar la página.",
  },
  "desk.tooDeep": {
    en: ({ limit = 0 }) => `To go back more than ${limit.toLocaleString("en-US")} lines, choose a kind or a last date.`,
    es: ({ limit = 0 }) =>
      `Para retroceder más de ${limit.toLocaleString("es-US")} líneas, elige un tipo o una fecha final.`,
  },
  "adjustment.tooMuch": {
    en: ({ limit = 0 }) => `The player has only ${limit.toLocaleString("en-US")}, so no more than that can be taken.`,
    es: ({ limit = 0 }) => `El saldo es de solo ${limit.toLocaleString("es-US")}, así que no se puede quitar más.`,
  },
  "adjustment.ownRequest": {
    en: "You asked for this adjustment, so someone else must approve it.",
    es: "Tú pediste este ajuste, así que debe aprobarlo otra persona.",
  },
  "document.otherAccount": {
    en: "Another account is verified under this name and birth date. Approve only if this is a different person, and say so.",
    es: "Otra cuenta está verificada con este nombre y fecha de nacimiento. Aprueba solo si es otra persona, e indícalo.",
  },
  "document.outdated": {
    en: "The player changed their details after sending this document. It is deleted, and they have been asked for another.",
    es: "La persona cambió sus datos después de enviar este documento. Se eliminó y se le pidió otro.",
  },
} satisfies RefusalCatalogue;
