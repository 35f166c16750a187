const en = {
  hot: "Hot",
  cold: "Cold",
  times: (count: number) => `${count}×`,
  over: (draws: number) => (draws === 1 ? "Times drawn in the last draw." : `Times drawn in the last ${draws} draws.`),
  chance: "Every number has the same chance in the next draw.",
  yourNumbers: "Your numbers",
  range: (min: number, max: number) => `From ${min} to ${max}, with spaces or commas between them.`,
  firstDraw: "First draw",
  latest: "Latest",
  draws: "Draws",
  submit: "Check",
  none: "Type the numbers on your ticket.",
  outOfRange: (number: number) => `${number} is not one of this game's numbers.`,
  twice: (number: number) => `You typed ${number} twice.`,
  badFirstDraw: "Type the first draw's number as it is on your ticket, or leave it empty.",
  noDraws: "There are no results for those draws yet.",
  best: (matched: number, picked: number, draws: number) =>
    `Your best in ${draws === 1 ? "1 draw" : `${draws} draws`}: ${matched} of ${picked}.`,
  matched: (matched: number, picked: number) => `${matched} of ${picked}`,
  unofficial: "Have a retailer check your ticket before you throw it away.",
};

const es: typeof en = {
  hot: "Calientes",
  cold: "Fríos",
  times: (count) => `${count}×`,
  over: (draws) => `Veces que salió en ${draws === 1 ? "el último sorteo" : `los últimos ${draws} sorteos`}.`,
  chance: "Todos los números tienen la misma probabilidad en el próximo sorteo.",
  yourNumbers: "Tus números",
  range: (min, max) => `Del ${min} al ${max}, separados por espacios o comas.`,
  firstDraw: "Primer sorteo",
  latest: "Últimos",
  draws: "Sorteos",
  submit: "Revisar",
  none: "Escribe los números de tu boleto.",
  outOfRange: (number) => `El ${number} no es un número de este juego.`,
  twice: (number) => `Escribiste el ${number} dos veces.`,
  badFirstDraw: "Escribe el número del primer sorteo como aparece en tu boleto, o déjalo vacío.",
  noDraws: "Aún no hay resultados de esos sorteos.",
  best: (matched, picked, draws) =>
    `Tu mejor resultado en ${draws === 1 ? "1 sorteo" : `${draws} sorteos`}: ${matched} de ${picked}.`,
  matched: (matched, picked) => `${matched} de ${picked}`,
  unofficial: "Pide en una tienda que revisen tu boleto antes de tirarlo.",
};

export const toolsText = { en, es };
