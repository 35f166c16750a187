const en = {
  revealAll: "Reveal all",
  won: (prize: string) => `You won ${prize}!`,
  wonForFun: (prize: string) => `That would win ${prize}!`,
  lost: "No prize this time.",
  fixed: "The result was fixed before this game opened.",
  fixedAtWager: "The result is fixed when the wager is placed. How you play cannot change it.",
  modes: {
    prize: "",
    fun: "Just for fun: nothing is won or spent.",
    replay: "This is a replay. Nothing more is won.",
  },
  odds: (one: string) => `1 in ${one}`,
  sound: "Sound",
  prizes: "Prizes and odds",
  close: "Close the prizes",
  forExample: "Such as",
  columns: ["For", "Prize", "Odds"],
  terms: (wager: string, odds: string, percent: number) =>
    `Wager: ${wager}. Odds of any prize: ${odds}. Over many plays, ${percent}% of wagers is paid back.`,
  replay: "Replay",
  relaunch: "Next play",
  exit: "Done",
};

const es: typeof en = {
  revealAll: "Revelar todo",
  won: (prize) => `¡Ganaste ${prize}!`,
  wonForFun: (prize) => `¡Habrías ganado ${prize}!`,
  lost: "Esta vez no hay premio.",
  fixed: "El resultado se fijó antes de abrir este juego.",
  fixedAtWager: "El resultado se fija al apostar. Tu forma de jugar no lo cambia.",
  modes: {
    prize: "",
    fun: "Solo por diversión: no se gana ni se gasta nada.",
    replay: "Esto es una repetición. No se gana nada más.",
  },
  odds: (one) => `1 en ${one}`,
  sound: "Sonido",
  prizes: "Premios y probabilidades",
  close: "Cerrar los premios",
  forExample: "Ejemplo",
  columns: ["Por", "Premio", "Probabilidad"],
  terms: (wager, odds, percent) =>
    `Apuesta: ${wager}. Probabilidad de algún premio: ${odds}. A la larga se devuelve el ${percent}% de lo apostado.`,
  replay: "Repetir",
  relaunch: "Otra jugada",
  exit: "Listo",
};

export const kitText = { en, es };
