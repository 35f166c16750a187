const en = {
  title: "Tickets",
  intro: "Type or scan a ticket's number to see whether the club knows it, and who entered it.",
  find: "Find ticket",
  unknown: "The club has no ticket with this number. Check the number, and that the lottery has sent its file.",
  states: { open: "Not entered", entered: "Entered", locked: "Locked", cancelled: "Canceled" },
  unlock: {
    label: "Lift the lock",
    confirm: "Do this only for someone who holds the ticket.",
    done: "The lock is lifted.",
  },
  cancel: {
    label: "Cancel ticket",
    confirm: "Nobody can enter it again, and what it earned is taken back. This cannot be undone.",
    done: "The ticket is canceled.",
  },
  words: {
    fields: {
      ...{ code: "Ticket number", validationCode: "Validation number", cause: "Why", priceCents: "Price" },
      ...{ expiresOn: "Last day to enter", wrongGuesses: "Wrong validation numbers", blockedUntil: "Locked until" },
      ...{ cancelledAt: "Canceled", playerId: "Entered by", enteredAt: "Entered", points: "Points earned" },
    },
    hints: { validationCode: "Needed only for games with an inserted character. It is not checked." },
    values: { stolen: "Stolen", voided: "Voided by the retailer", misprinted: "Misprinted", other: "Another cause" },
  },
};

const es: typeof en = {
  title: "Boletos",
  intro: "Escribe o escanea el número de un boleto para ver si el club lo conoce y quién lo ingresó.",
  find: "Buscar boleto",
  unknown: "El club no tiene ningún boleto con este número. Revisa el número y que la lotería haya enviado su archivo.",
  states: { open: "Sin ingresar", entered: "Ingresado", locked: "Bloqueado", cancelled: "Cancelado" },
  unlock: {
    label: "Quitar el bloqueo",
    confirm: "Hazlo solo para quien tenga el boleto.",
    done: "Se quitó el bloqueo.",
  },
  cancel: {
    label: "Cancelar boleto",
    confirm: "Nadie podrá ingresarlo y se retira lo que ganó. No se puede deshacer.",
    done: "El boleto está cancelado.",
  },
  words: {
    fields: {
      ...{ code: "Número del boleto", validationCode: "Número de validación", cause: "Motivo", priceCents: "Precio" },
      ...{ expiresOn: "Último día", wrongGuesses: "Validaciones incorrectas", blockedUntil: "Bloqueado hasta" },
      ...{ cancelledAt: "Cancelado", playerId: "Lo ingresó", enteredAt: "Ingresado", points: "Puntos ganados" },
    },
    hints: { validationCode: "Solo hace falta en juegos con un carácter insertado. No se comprueba." },
    values: { stolen: "Robado", voided: "Anulado por el comercio", misprinted: "Mal impreso", other: "Otro motivo" },
  },
};

export const deskTicketText = { en, es };
