const en = {
  rule: "Match three to win",
  hint: "Scratch the squares, or tap them.",
  covered: (place: number) => `Scratch square ${place}`,
  uncovered: (place: number, symbol: string) => `Square ${place}: ${symbol}`,
  prizes: "Prizes and odds",
  symbols: { gem: "Turquoise", coin: "Gold coin", sun: "Sun", chili: "Chili", cactus: "Saguaro", moon: "Moon" },
};

const es: typeof en = {
  rule: "Junta tres y gana",
  hint: "Raspa las casillas o tócalas.",
  covered: (place) => `Raspar la casilla ${place}`,
  uncovered: (place, symbol) => `Casilla ${place}: ${symbol}`,
  prizes: "Premios y probabilidades",
  symbols: { gem: "Turquesa", coin: "Moneda de oro", sun: "Sol", chili: "Chile", cactus: "Saguaro", moon: "Luna" },
};

export const scratchText = { en, es };
