const en = {
  spin: "Spin",
  spinsLeft: (count: number) => (count === 1 ? "1 spin left" : `${count} spins left`),
  noLine: "No winning line",
  win: (line: number, length: number, symbol: string) => `Line ${line}: ${length} × ${symbol}`,
  row: (row: number, symbols: string) => `Row ${row}: ${symbols}.`,
  lines: "Five lines: along each row, a V, and an upside-down V",
  symbols: {
    lime: "Lime",
    corn: "Corn",
    avocado: "Avocado",
    taco: "Taco",
    maracas: "Maracas",
    chili: "Chili",
    flame: "Wild flame",
  },
};

const es: typeof en = {
  spin: "Girar",
  spinsLeft: (count) => (count === 1 ? "Queda 1 giro" : `Quedan ${count} giros`),
  noLine: "Ninguna línea gana",
  win: (line, length, symbol) => `Línea ${line}: ${length} × ${symbol}`,
  row: (row, symbols) => `Fila ${row}: ${symbols}.`,
  lines: "Cinco líneas: una por fila, una V y una V invertida",
  symbols: {
    lime: "Limón",
    corn: "Elote",
    avocado: "Aguacate",
    taco: "Taco",
    maracas: "Maracas",
    chili: "Chile",
    flame: "Llama comodín",
  },
};

export const reelsText = { en, es };
