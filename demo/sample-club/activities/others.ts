import type { ActivityInput } from "#server/features/activities/index.ts";
import { art, both } from "./words.ts";

const terms = { url: "/media/terms_conditions", version: "1" };

const CRITTER_GAMES = [1407, 1409, 1403, 502];

export const dailyScratch = (revealGameId: number): ActivityInput => ({
  type: "game",
  details: {
    title: both("Daily Desert Scratch", "Raspadito diario del desierto"),
    summary: both("A free card every day, and every card wins.", "Una tarjeta gratis cada día, y todas ganan."),
    imageUrl: art("game"),
    points: 0,
    cap: { count: 1, period: "day" },
  },
  setup: { revealGameId },
});

export const collection: ActivityInput = {
  type: "collection",
  details: {
    title: both("Desert Critters", "Criaturas del desierto"),
    summary: both("Round up three of our four animal games.", "Reúne tres de nuestros cuatro juegos de animales."),
    description: both(
      "Each ticket earns its usual points too. The bonus arrives with the ticket that completes your set.",
      "Cada boleto suma también sus puntos de siempre. El bono llega con el boleto que completa tu colección.",
    ),
    imageUrl: art("collection"),
    points: 500,
    terms,
  },
  setup: { buckets: CRITTER_GAMES.map((gameId) => ({ gameId, tickets: gameId === 502 ? 2 : 1 })), minBuckets: 3 },
};

export const promoCode: ActivityInput = {
  type: "promoCode",
  details: {
    title: both("Spot a code, score points", "Encuentra un código y suma"),
    summary: both("We hide them in emails, at events and in stores.", "Los escondemos en correos, eventos y tiendas."),
    imageUrl: art("code"),
    points: 50,
    cap: { count: 5, period: "day" },
  },
  setup: { isDefault: true },
};

export const photo: ActivityInput = {
  type: "photo",
  details: {
    title: both("Show us your sunset", "Muéstranos tu atardecer"),
    summary: both(
      "Share the best evening sky you have seen this month.",
      "Comparte el mejor cielo que hayas visto este mes.",
    ),
    description: both(
      "Send a photo that **you took yourself**. Please leave out people's faces and the numbers on any ticket.",
      "Envía una foto que **hayas tomado tú**. No incluyas rostros ni los números de ningún boleto.",
    ),
    imageUrl: art("photo"),
    points: 35,
    cap: { count: 2, period: "month" },
    terms: { ...terms, required: true },
  },
  setup: {},
};

export const video: ActivityInput = {
  type: "link",
  details: {
    title: both("The club in nine seconds", "El club en nueve segundos"),
    summary: both("Watch how tickets turn into rewards.", "Mira cómo los boletos se vuelven recompensas."),
    imageUrl: art("video"),
    points: 10,
  },
  setup: {
    url: "/demo/art/activities/how-it-works.webm",
    isVideo: true,
    captionsUrl: both("/demo/art/activities/how-it-works.en.vtt", "/demo/art/activities/how-it-works.es.vtt"),
  },
};

export const link: ActivityInput = {
  type: "link",
  details: {
    title: both("Know before you play", "Infórmate antes de jugar"),
    summary: both(
      "Read our answers on points, prizes and playing safely.",
      "Lee nuestras respuestas sobre puntos, premios y juego seguro.",
    ),
    imageUrl: art("link"),
    points: 5,
    cap: { count: 1, period: "week" },
  },
  setup: { url: "/media/faq" },
};

export const emailSignUp: ActivityInput = {
  type: "emailSignUp",
  details: {
    title: both("Get the good news first", "Entérate antes que nadie"),
    summary: both(
      "New games, bonus days and promo codes, by email.",
      "Juegos nuevos, días de bono y códigos, por correo.",
    ),
    imageUrl: art("email"),
    points: 75,
  },
  setup: {},
};

export const profile: ActivityInput = {
  type: "profile",
  details: {
    title: both("Complete your profile", "Completa tu perfil"),
    summary: both("So that we can reach you when you win.", "Para poder encontrarte cuando ganes."),
    imageUrl: art("profile"),
    points: 100,
  },
  setup: {},
};
