const en = {
  titles: {
    unclaimed: "You won!",
    claimed: "Your prize is claimed",
    paid: "Your prize is on its way",
    expired: "The time to claim has run out",
    disqualified: "We cannot award this prize",
  },
  deadline: (time: string) => `Claim it by ${time}. After that it passes to an alternate.`,
  claimed: "We will email you when it has been sent. For a large prize, we will first ask you for a tax form.",
  passedOn: "If you think that is a mistake, send us feedback.",
  reason: (reason: string) => `The reason: ${reason}`,
  sendTo: "Where should we send it?",
  sentTo: "Address",
  identity: "When you claim, we will ask you to verify your identity.",
  showName: "Show my first name, initial and city on the winners list",
  claim: "Claim prize",
  free: "Claiming is free. We never ask for a fee or a card number.",
  shownAs: "Shown on the winners list as",
  byPseudonym: "A pseudonym",
  hideName: "Use my pseudonym instead",
  seeDrawing: "See the drawing",
};

const es: typeof en = {
  titles: {
    unclaimed: "¡Ganaste!",
    claimed: "Ya reclamaste tu premio",
    paid: "Tu premio está en camino",
    expired: "Se acabó el plazo para reclamar",
    disqualified: "No podemos entregar este premio",
  },
  deadline: (time) => `Reclámalo hasta el ${time}. Después pasa a un suplente.`,
  claimed:
    "Te avisaremos por correo cuando lo enviemos. Si el premio es grande, antes te pediremos un formulario fiscal.",
  passedOn: "Si crees que es un error, envíanos tus comentarios.",
  reason: (reason) => `El motivo: ${reason}`,
  sendTo: "¿Adónde lo enviamos?",
  sentTo: "Dirección",
  identity: "Al reclamar, te pediremos que verifiques tu identidad.",
  showName: "Mostrar mi nombre, mi inicial y mi ciudad en la lista de ganadores",
  claim: "Reclamar premio",
  free: "Reclamar es gratis. Nunca pedimos un pago ni un número de tarjeta.",
  shownAs: "En la lista de ganadores apareces como",
  byPseudonym: "Un seudónimo",
  hideName: "Usar mi seudónimo",
  seeDrawing: "Ver el sorteo",
};

export const prizeClaimText = { en, es };
