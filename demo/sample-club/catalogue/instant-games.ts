import type { Localised } from "#shared/i18n/language.ts";
import type { Tag } from "./tags.ts";

export interface InstantGame {
  id: number;
  name: string;
  dollars: number;
  topDollars: number;
  /** Below zero for a game that is not out yet. */
  daysOnSale: number;
  /** Until its last day on sale. */
  daysLeft?: number;
  tags: Tag[];
  play: keyof typeof PLAY_STYLES;
  about: [en: string, es: string];
}

const steps = (en: string[], es: string[]): Localised => {
  const numbered = (lines: string[]): string => lines.map((line, place) => `${place + 1}. ${line}`).join("\n");
  return { en: numbered(en), es: numbered(es) };
};

export const PLAY_STYLES = {
  numbers: steps(
    [
      "Scratch the **Winning Numbers**, then **Your Numbers**.",
      "Match any of them to win the prize shown below it.",
      "Find a coin symbol and you win that prize without a match.",
    ],
    [
      "Raspa los **Números Ganadores** y luego **Tus Números**.",
      "Si alguno coincide, ganas el premio que aparece debajo.",
      "Si encuentras una moneda, ganas ese premio sin necesidad de coincidir.",
    ],
  ),
  symbols: steps(
    [
      "Scratch all nine spaces.",
      "Find three of the same symbol in a row, column or diagonal.",
      "Scratch the prize box to see what you won.",
    ],
    [
      "Raspa las nueve casillas.",
      "Encuentra tres símbolos iguales en una fila, columna o diagonal.",
      "Raspa la casilla del premio para ver cuánto ganaste.",
    ],
  ),
  multiplier: steps(
    [
      "Match one of **Your Numbers** to a **Winning Number** to win its prize.",
      "Look for a multiplier beside the match.",
      "If there is one, your prize is multiplied by it.",
    ],
    [
      "Si uno de **Tus Números** coincide con un **Número Ganador**, ganas su premio.",
      "Busca un multiplicador junto a ese número.",
      "Si lo hay, tu premio se multiplica.",
    ],
  ),
  crossword: steps(
    [
      "Scratch **Your Letters**.",
      "Scratch each of those letters wherever it appears in the puzzle.",
      "Complete three or more words to win. More words win more.",
    ],
    [
      "Raspa **Tus Letras**.",
      "Raspa cada una de esas letras donde aparezca en el crucigrama.",
      "Completa tres palabras o más para ganar. Con más palabras ganas más.",
    ],
  ),
  bingo: steps(
    [
      "Scratch the **Caller's Numbers**.",
      "Scratch the same numbers on each of your four cards.",
      "Complete a line, the four corners or an X to win that card's prize.",
    ],
    [
      "Raspa los **Números Cantados**.",
      "Raspa los mismos números en cada uno de tus cuatro cartones.",
      "Completa una línea, las cuatro esquinas o una X para ganar el premio de ese cartón.",
    ],
  ),
  printed: steps(
    [
      "Ask for the game at the counter, or choose it at a lottery machine.",
      "Compare **Your Numbers** with the **Winning Numbers** printed on the ticket.",
      "Any match wins the prize beside it, straight away.",
    ],
    [
      "Pide el juego en la caja o elígelo en una máquina de la lotería.",
      "Compara **Tus Números** con los **Números Ganadores** impresos en el boleto.",
      "Cada coincidencia gana al instante el premio que tiene al lado.",
    ],
  ),
};

export const SCRATCHERS: InstantGame[] = [
  {
    id: 1401,
    name: "Cactus Cash",
    dollars: 5,
    topDollars: 100_000,
    daysOnSale: 4,
    tags: ["classic", "landscapes"],
    play: "numbers",
    about: [
      "The tallest saguaro in the state is in bloom, and every flower is money. Fifteen chances to win on each ticket.",
      "El saguaro más alto del estado está en flor, y cada flor es dinero. Quince oportunidades de ganar en cada boleto.",
    ],
  },
  {
    id: 1402,
    name: "Desert Gold",
    dollars: 10,
    topDollars: 250_000,
    daysOnSale: 60,
    tags: ["treasure"],
    play: "numbers",
    about: [
      "Stake your claim on a black and gold ticket with twenty places to dig.",
      "Busca tu veta en un boleto negro y dorado con veinte lugares donde cavar.",
    ],
  },
  {
    id: 1403,
    name: "Roadrunner Riches",
    dollars: 2,
    topDollars: 20_000,
    daysOnSale: 9,
    tags: ["animals"],
    play: "numbers",
    about: [
      "The fastest bird on the highway leaves a trail of prizes. Ten chances to catch up.",
      "El ave más veloz de la carretera deja un rastro de premios. Diez oportunidades de alcanzarla.",
    ],
  },
  {
    id: 1404,
    name: "Monsoon Money",
    dollars: 5,
    topDollars: 75_000,
    daysOnSale: 150,
    tags: ["multiplier", "landscapes"],
    play: "multiplier",
    about: [
      "When the summer storm breaks, it pours. A lightning bolt multiplies your prize by five.",
      "Cuando llega la tormenta de verano, llueve a cántaros. Un rayo multiplica tu premio por cinco.",
    ],
  },
  {
    id: 1405,
    name: "Canyon Crossword",
    dollars: 3,
    topDollars: 50_000,
    daysOnSale: 95,
    tags: ["extended", "landscapes"],
    play: "crossword",
    about: [
      "Eighteen letters, one puzzle and a view from the rim. A ticket to take your time over.",
      "Dieciocho letras, un crucigrama y la vista desde el mirador. Un boleto para disfrutar sin prisa.",
    ],
  },
  {
    id: 1406,
    name: "Copper Sevens",
    dollars: 1,
    topDollars: 777,
    daysOnSale: 210,
    daysLeft: 18,
    tags: ["classic", "treasure"],
    play: "symbols",
    about: [
      "Three sevens, struck in the metal that built the state. Line them up to win.",
      "Tres sietes forjados en el metal que levantó al estado. Alinéalos para ganar.",
    ],
  },
  {
    id: 1407,
    name: "Lucky Lizard",
    dollars: 1,
    topDollars: 2000,
    daysOnSale: 26,
    tags: ["animals"],
    play: "symbols",
    about: [
      "A painted lizard has found the warmest rock in the desert. See what is under it.",
      "Una lagartija de colores encontró la piedra más tibia del desierto. Descubre qué hay debajo.",
    ],
  },
  {
    id: 1408,
    name: "Turquoise Treasure",
    dollars: 20,
    topDollars: 500_000,
    daysOnSale: 120,
    tags: ["treasure"],
    play: "numbers",
    about: [
      "Silver, stone and twenty-five chances to win, on a ticket made to look like an heirloom.",
      "Plata, piedra y veinticinco oportunidades de ganar en un boleto que parece una joya de familia.",
    ],
  },
  {
    id: 1409,
    name: "Coyote Moon",
    dollars: 5,
    topDollars: 100_000,
    daysOnSale: 16,
    tags: ["animals", "multiplier"],
    play: "multiplier",
    about: [
      "The fuller the moon, the louder the howl. A full moon multiplies your prize by ten.",
      "Cuanto más llena la luna, más fuerte el aullido. La luna llena multiplica tu premio por diez.",
    ],
  },
  {
    id: 1410,
    name: "Chili Pepper Payout",
    dollars: 2,
    topDollars: 15_000,
    daysOnSale: 180,
    daysLeft: 25,
    tags: ["multiplier"],
    play: "multiplier",
    about: [
      "Green is mild, yellow doubles your prize, and red triples it.",
      "El verde no pica, el amarillo duplica tu premio y el rojo lo triplica.",
    ],
  },
  {
    id: 1411,
    name: "Mesa Fortune",
    dollars: 30,
    topDollars: 2_000_000,
    daysOnSale: 75,
    tags: ["treasure", "landscapes"],
    play: "numbers",
    about: [
      "Our biggest scratcher, with thirty chances to win. Its points arrive a day after you enter the ticket.",
      "Nuestro raspadito más grande, con treinta oportunidades de ganar. Sus puntos llegan un día después de ingresar el boleto.",
    ],
  },
  {
    id: 1412,
    name: "Prickly Pear Doubler",
    dollars: 3,
    topDollars: 30_000,
    daysOnSale: 20,
    tags: ["multiplier"],
    play: "multiplier",
    about: [
      "Pick the fruit and mind the spines. Every ripe pear doubles the prize beside it.",
      "Corta la fruta y cuidado con las espinas. Cada tuna madura duplica el premio que tiene al lado.",
    ],
  },
  {
    id: 1413,
    name: "Hummingbird Bingo",
    dollars: 3,
    topDollars: 35_000,
    daysOnSale: -12,
    tags: ["extended", "animals"],
    play: "bingo",
    about: [
      "Four bingo cards in a garden full of wings. Flit from number to number.",
      "Cuatro cartones de bingo en un jardín lleno de alas. Vuela de número en número.",
    ],
  },
  {
    id: 1414,
    name: "Rodeo Roundup",
    dollars: 10,
    topDollars: 200_000,
    daysOnSale: 400,
    daysLeft: -14,
    tags: ["classic"],
    play: "numbers",
    about: ["Twenty throws of the lasso, for one season only.", "Veinte tiros de lazo, solo por una temporada."],
  },
];

export const FAST_PLAY: InstantGame[] = [
  {
    id: 501,
    name: "Dust Devil Dollars",
    dollars: 2,
    topDollars: 10_000,
    daysOnSale: 110,
    tags: ["landscapes"],
    play: "printed",
    about: [
      "A whirl of numbers that is over in seconds. Eight chances on every ticket.",
      "Un remolino de números que pasa en segundos. Ocho oportunidades en cada boleto.",
    ],
  },
  {
    id: 502,
    name: "Jackrabbit Jackpot",
    dollars: 5,
    topDollars: 25_000,
    daysOnSale: 130,
    tags: ["animals", "jackpot"],
    play: "printed",
    about: [
      "The jackpot jumps with every ticket sold, until somebody catches it.",
      "El acumulado salta con cada boleto vendido, hasta que alguien lo atrapa.",
    ],
  },
  {
    id: 503,
    name: "Quail Trail",
    dollars: 1,
    topDollars: 1000,
    daysOnSale: 240,
    tags: ["animals"],
    play: "printed",
    about: [
      "Follow the family across the wash. Each chick carries a prize.",
      "Sigue a la familia por el arroyo. Cada polluelo lleva un premio.",
    ],
  },
  {
    id: 504,
    name: "Tumbleweed Tripler",
    dollars: 3,
    topDollars: 30_000,
    daysOnSale: 12,
    tags: ["multiplier"],
    play: "printed",
    about: [
      "It grows as it rolls. A tumbleweed beside your match pays three times the prize.",
      "Crece mientras rueda. Una planta rodadora junto a tu número paga el triple.",
    ],
  },
];
