const en = {
  revealAll: "Reveal all",
  won: (prize: string) => `You won ${prize}!`,
  lost: "No prize this time.",
  modes: {
    prize: "The result was fixed before this game opened.",
    fun: "Just for fun: nothing is won or spent.",
    replay: "This is a replay. Nothing more is won.",
  },
  odds: (one: string) => `1 in ${one}`,
  replay: "Replay",
  relaunch: "Next play",
  exit: "Done",
};

const es: typeof en = {
  revealAll: "Revelar todo",
  won: (prize) => `¡Ganaste ${prize}!`,
  lost: "Esta vez no hay premio.",
  modes: {
    prize: "El resultado se fijó antes de abrir este juego.",
    fun: "Solo por diversión: no se gana ni se gasta nada.",
    replay: "Esto es una repetición. No se gana nada más.",
  },
  odds: (one) => `1 en ${one}`,
  replay: "Repetir",
  relaunch: "Otra jugada",
  exit: "Listo",
};

export const kitText = { en, es };
