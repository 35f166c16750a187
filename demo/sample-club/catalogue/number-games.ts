import type { Localised } from "#shared/i18n/language.ts";
import type { Tag } from "./tags.ts";

export interface NumberGame {
  id: number;
  type: "draw" | "quickDraw";
  name: string;
  dollars: number;
  daysOnSale: number;
  tags: Tag[];
  description: Localised;
  howToPlay: Localised;
}

const kenoSteps = (en: string, es: string): Localised => ({
  en: `1. Choose 1, 4, 7 or 10 numbers from 1 to 80. These are your **spots**.\n2. Choose how many draws in a row to play.\n3. Twenty numbers are drawn. The more spots you match, the more you win.\n\n${en}`,
  es: `1. Elige 1, 4, 7 o 10 números del 1 al 80.\n2. Elige cuántos sorteos seguidos quieres jugar.\n3. Se sortean veinte números. Cuantos más aciertes, más ganas.\n\n${es}`,
});

export const NUMBER_GAMES: NumberGame[] = [
  {
    id: 201,
    type: "draw",
    name: "Sunset Six",
    dollars: 2,
    daysOnSale: 900,
    tags: ["jackpot", "classic"],
    description: {
      en: "The state's own lotto. The jackpot starts at $1 million and grows until someone matches all six.",
      es: "La lotería de nuestro estado. El acumulado empieza en $1 millón y crece hasta que alguien acierta los seis.",
    },
    howToPlay: {
      en: "1. Choose six numbers from 1 to 44, or ask for a quick pick.\n2. Draws are on **Wednesdays and Saturdays** at 7:00 PM.\n3. Match three or more, in any order, to win.",
      es: "1. Elige seis números del 1 al 44 o pide una selección rápida.\n2. Los sorteos son los **miércoles y sábados** a las 7:00 p.m.\n3. Acierta tres o más, en cualquier orden, para ganar.",
    },
  },
  {
    id: 202,
    type: "draw",
    name: "Big Sky Jackpot",
    dollars: 2,
    daysOnSale: 500,
    tags: ["jackpot", "landscapes"],
    description: {
      en: "Five numbers, one Sky Ball and the biggest jackpot under the sun. Drawn three nights a week.",
      es: "Cinco números, una Bola Cielo y el acumulado más grande bajo el sol. Se sortea tres noches por semana.",
    },
    howToPlay: {
      en: "1. Choose five numbers from 1 to 60, and a **Sky Ball** from 1 to 20.\n2. Draws are on **Mondays, Thursdays and Saturdays** at 8:00 PM.\n3. Match all six for the jackpot. The Sky Ball alone wins a prize too.",
      es: "1. Elige cinco números del 1 al 60 y una **Bola Cielo** del 1 al 20.\n2. Los sorteos son los **lunes, jueves y sábados** a las 8:00 p.m.\n3. Acierta los seis para llevarte el acumulado. La Bola Cielo sola también gana.",
    },
  },
  {
    id: 203,
    type: "draw",
    name: "Pronto 3",
    dollars: 1,
    daysOnSale: 1500,
    tags: ["daily", "classic"],
    description: {
      en: "Three digits, twice a day. Play a birthday, a house number or a hunch.",
      es: "Tres dígitos, dos veces al día. Juega un cumpleaños, el número de tu casa o una corazonada.",
    },
    howToPlay: {
      en: "1. Choose three digits from 0 to 9.\n2. Play them in **exact order**, in **any order**, or as a **pair**.\n3. Draws are every day at 12:30 PM and 7:30 PM.",
      es: "1. Elige tres dígitos del 0 al 9.\n2. Juégalos en **orden exacto**, en **cualquier orden** o como **par**.\n3. Hay sorteo todos los días a las 12:30 p.m. y a las 7:30 p.m.",
    },
  },
  {
    id: 204,
    type: "draw",
    name: "Five Peaks",
    dollars: 1,
    daysOnSale: 700,
    tags: ["daily", "landscapes"],
    description: {
      en: "Five numbers to climb, every night of the week. Reach the top for $100,000.",
      es: "Cinco números por escalar, todas las noches. Llega a la cima y gana $100,000.",
    },
    howToPlay: {
      en: "1. Choose five numbers from 1 to 39, or ask for a quick pick.\n2. Draws are **every night** at 7:15 PM.\n3. Match two or more, in any order, to win.",
      es: "1. Elige cinco números del 1 al 39 o pide una selección rápida.\n2. Hay sorteo **todas las noches** a las 7:15 p.m.\n3. Acierta dos o más, en cualquier orden, para ganar.",
    },
  },
  {
    id: 700,
    type: "quickDraw",
    name: "Quick Draw",
    dollars: 1,
    daysOnSale: 600,
    tags: ["daily"],
    description: {
      en: "Twenty numbers every four minutes, here and on screens across the state.",
      es: "Veinte números cada cuatro minutos, aquí y en pantallas de todo el estado.",
    },
    howToPlay: kenoSteps("Draws run all day and all night.", "Hay sorteos de día y de noche."),
  },
  {
    id: 701,
    type: "quickDraw",
    name: "Night Owl Keno",
    dollars: 2,
    daysOnSale: 300,
    tags: ["daily", "animals"],
    description: {
      en: "Keno for after dark, with twice the prizes of Quick Draw.",
      es: "Keno para cuando cae la noche, con el doble de premios que Quick Draw.",
    },
    howToPlay: kenoSteps("Draws run from 6:00 PM to 2:00 AM.", "Hay sorteos de 6:00 p.m. a 2:00 a.m."),
  },
];
