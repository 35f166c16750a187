// The words of the virtual tour, the explore page and home's section.
import type { Lounge } from "../../contracts/lounge.ts";

type Terms = Omit<Lounge, "mine">;
const figure = (value: number): string => value.toLocaleString("en-US");

const en = {
  description: "Arcade games played with tokens, a daily bonus, and sweepstakes with cash prizes.",
  enter: "Enter the lounge",
  tour: "Virtual tour",
  place: (slide: number, count: number) => `${slide} of ${count}`,
  skip: "Skip tour",
  back: "Back",
  next: "Next",
  play: "Play",
  exploreTitle: "Explore the Lucky Lounge",
  exploreIntro: "How tokens, games and sweepstakes work, in two minutes.",
  topics: ({ dailyBonusTokens, conversion, entryTokensPerDay, reminderMinutes }: Terms) => ({
    welcome: {
      title: "Welcome",
      body: "The Lucky Lounge is the club's arcade. Play games, collect tokens, and use them to enter drawings for cash.",
    },
    tokens: {
      title: "Tokens Are Currency",
      body: "Everything here runs on tokens. They pay for wagers and entries, never expire, and have no cash value.",
    },
    getting: {
      title: "Getting Tokens",
      body: `${dailyBonusTokens ? `Claim ${figure(dailyBonusTokens)} free every day. ` : ""}Convert ${figure(conversion.points)} points into ${figure(conversion.tokens)} tokens, or pick a bundle in the store. Tokens never turn back into points.`,
    },
    games: {
      title: "Lucky Lounge Games",
      body: "Choose a wager and win up to 5,000 times as much, or play for fun with the same odds. Each result is fixed when the wager is placed, so closing a game loses nothing.",
    },
    sweepstakes: {
      title: "Sweepstakes Drawings",
      body: `Spend up to ${figure(entryTokensPerDay)} tokens a day on entries for cash prizes. No purchase is necessary: each drawing has a free entry, with the same chance as any other.`,
    },
    history: {
      title: "Lucky Lounge History",
      body: "See every token that came in or went out, filter by type and date, and replay any game that you have played.",
    },
    control: {
      title: "Stay in Control",
      body: `Every ${reminderMinutes} minutes we show how long you have played and what you have spent. You can set your own purchase limits, or take a break, at any time.`,
    },
  }),
};

const es: typeof en = {
  description: "Juegos con fichas, un bono diario y sorteos con premios en efectivo.",
  enter: "Entrar a Lucky Lounge",
  tour: "Recorrido virtual",
  place: (slide, count) => `${slide} de ${count}`,
  skip: "Omitir recorrido",
  back: "Atrás",
  next: "Siguiente",
  play: "Jugar",
  exploreTitle: "Explora Lucky Lounge",
  exploreIntro: "Cómo funcionan las fichas, los juegos y los sorteos, en dos minutos.",
  topics: ({ dailyBonusTokens, conversion, entryTokensPerDay, reminderMinutes }) => ({
    welcome: {
      title: "Bienvenida",
      body: "Lucky Lounge es la sala de juegos del club. Juega, junta fichas y úsalas en sorteos de dinero en efectivo.",
    },
    tokens: {
      title: "Las fichas son la moneda",
      body: "Aquí todo funciona con fichas. Pagan apuestas y participaciones, nunca vencen y no tienen valor en efectivo.",
    },
    getting: {
      title: "Cómo conseguir fichas",
      body: `${dailyBonusTokens ? `Reclama ${figure(dailyBonusTokens)} gratis cada día. ` : ""}Convierte ${figure(conversion.points)} puntos en ${figure(conversion.tokens)} fichas o elige un paquete en la tienda. Las fichas nunca vuelven a ser puntos.`,
    },
    games: {
      title: "Juegos de Lucky Lounge",
      body: "Elige una apuesta y gana hasta 5,000 veces su valor, o juega por diversión con las mismas probabilidades. El resultado se fija al apostar, así que no pierdes nada si cierras un juego.",
    },
    sweepstakes: {
      title: "Sorteos",
      body: `Usa hasta ${figure(entryTokensPerDay)} fichas al día para participar por premios en efectivo. No es necesario comprar: cada sorteo tiene una participación gratis, con la misma probabilidad que las demás.`,
    },
    history: {
      title: "Historial de Lucky Lounge",
      body: "Consulta cada ficha que entró o salió, filtra por tipo y fecha, y repite cualquier partida que hayas jugado.",
    },
    control: {
      title: "Tú tienes el control",
      body: `Cada ${reminderMinutes} minutos te mostramos cuánto has jugado y gastado. Puedes fijar tus propios límites de compra, o tomar un descanso, cuando quieras.`,
    },
  }),
};

export const guideText = { en, es };
export type Topic = keyof ReturnType<typeof en.topics>;
