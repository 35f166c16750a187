import type { ActivityInput } from "#server/features/activities/index.ts";
import { art, both, options } from "./words.ts";

export const poll: ActivityInput = {
  type: "poll",
  details: {
    title: both("Pick our next Scratcher", "Elige el próximo raspadito"),
    summary: both("One tap, and you will see how the whole club voted.", "Con un toque verás cómo votó todo el club."),
    imageUrl: art("poll"),
    points: 15,
  },
  setup: {
    questions: [
      {
        id: "theme",
        text: both("Which theme should we print next?", "¿Qué tema deberíamos imprimir ahora?"),
        options: options({
          stars: ["Desert night skies", "Cielos nocturnos del desierto"],
          diners: ["Roadside diners", "Cafeterías de carretera"],
          blooms: ["Spring wildflowers", "Flores silvestres de primavera"],
          mines: ["Lost gold mines", "Minas de oro perdidas"],
        }),
      },
    ],
  },
};

export const quiz: ActivityInput = {
  type: "quiz",
  details: {
    title: both("How well do you know the desert?", "¿Cuánto sabes del desierto?"),
    summary: both(
      "Three questions about our prickliest neighbors.",
      "Tres preguntas sobre nuestros vecinos más espinosos.",
    ),
    imageUrl: art("quiz"),
    points: 25,
  },
  setup: {
    questions: [
      {
        id: "home",
        text: both("In which desert does the saguaro grow wild?", "¿En qué desierto crece el saguaro silvestre?"),
        options: options({
          mojave: ["Mojave", "Mojave"],
          sonoran: ["Sonoran", "Sonora"],
          basin: ["Great Basin", "Gran Cuenca"],
        }),
        correct: "sonoran",
        explanation: both(
          "It needs the Sonoran Desert's summer rains and mild winters.",
          "Necesita las lluvias de verano y los inviernos suaves del desierto de Sonora.",
        ),
      },
      {
        id: "flower",
        text: both("What color are its flowers?", "¿De qué color son sus flores?"),
        options: options({ white: ["White", "Blancas"], red: ["Red", "Rojas"], purple: ["Purple", "Moradas"] }),
        correct: "white",
        explanation: both(
          "They open at night, and bats come to feed.",
          "Se abren de noche y los murciélagos llegan a comer.",
        ),
      },
      {
        id: "bird",
        text: both("Which bird carves its nest in a saguaro?", "¿Qué ave excava su nido en un saguaro?"),
        options: options({
          roadrunner: ["Roadrunner", "Correcaminos"],
          quail: ["Gambel's quail", "Codorniz de Gambel"],
          woodpecker: ["Gila woodpecker", "Carpintero del desierto"],
        }),
        correct: "woodpecker",
        explanation: both(
          "Elf owls often move in after it leaves.",
          "Cuando se va, suele mudarse ahí un tecolote enano.",
        ),
      },
    ],
  },
};

export const survey: ActivityInput = {
  type: "survey",
  details: {
    title: both("Tell us how you play", "Cuéntanos cómo juegas"),
    summary: both("Two minutes of your time make the club better.", "Dos minutos de tu tiempo mejoran el club."),
    imageUrl: art("survey"),
    points: 40,
  },
  setup: {
    questions: [
      {
        id: "where",
        text: both("Where do you usually buy tickets?", "¿Dónde sueles comprar boletos?"),
        options: options({
          grocery: ["Grocery store", "Supermercado"],
          gas: ["Gas station", "Gasolinera"],
          elsewhere: ["Somewhere else", "En otro lugar"],
        }),
      },
      {
        id: "games",
        text: both("Which games do you play?", "¿Qué juegos juegas?"),
        takes: "many",
        options: options({
          scratch: ["Scratchers", "Raspaditos"],
          draw: ["Draw games", "Sorteos"],
          quick: ["Quick Draw", "Quick Draw"],
        }),
      },
      {
        id: "wish",
        text: both("What would you add to the club?", "¿Qué le agregarías al club?"),
        takes: "text",
        required: false,
      },
    ],
  },
};

export const interests: ActivityInput = {
  type: "survey",
  details: {
    title: both("What are you into?", "¿Qué te gusta?"),
    summary: both(
      "Help us choose new rewards. Change your picks any time.",
      "Ayúdanos a elegir recompensas. Puedes cambiar tus respuestas.",
    ),
    imageUrl: art("interests"),
    points: 30,
  },
  setup: {
    layout: "images",
    updatable: true,
    questions: [
      {
        id: "weekend",
        text: both("What makes a great weekend?", "¿Qué hace un gran fin de semana?"),
        takes: "many",
        options: options({
          outdoors: ["The outdoors", "El aire libre"],
          music: ["Live music", "Música en vivo"],
          food: ["Good food", "Buena comida"],
          sports: ["A ball game", "Un partido"],
        }).map((option) => ({ ...option, imageUrl: art(option.id) })),
      },
      {
        id: "reward",
        text: both("Which reward would you pick first?", "¿Qué recompensa elegirías primero?"),
        options: options({
          coupons: ["Coupons for free tickets", "Cupones de boletos gratis"],
          entries: ["Entries in big drawings", "Participaciones en grandes sorteos"],
          gear: ["Club gear", "Artículos del club"],
        }),
      },
    ],
  },
};
