import { counted } from "./plural.ts";

const en = {
  carousel: {
    label: "Featured",
    role: "carousel",
    slideRole: "slide",
    place: (place: number, count: number) => `Slide ${place} of ${count}`,
    pause: "Pause the slides",
    play: "Play the slides",
  },
  greeting: {
    morning: "Good morning",
    afternoon: "Good afternoon",
    evening: "Good evening",
    birthday: "Happy birthday",
    anniversary: "Happy club anniversary",
    birthdayMessage: "All of us wish you a wonderful year ahead.",
    anniversaryMessage: "You joined us on this day. Thank you for being a member.",
    welcome: "Welcome to the Players Club",
  },
  forYou: { title: "For you", ACTIVITY: "Activity", REWARD: "Reward", until: (day: string) => `Until ${day}` },
  earn: {
    title: "Ways to earn",
    ticket: {
      title: "Submit Ticket",
      body: (points: number) => `Earn ${counted(points, "point")} for every dollar, win or lose.`,
    },
    invite: { title: "Invite Friends", body: () => "Share your code, and you both earn points when they join." },
    code: { title: "Promo Code", body: () => "Found a code in an email or at an event? Trade it for points." },
  },
  information: {
    title: "Good to know",
    description: "News, guides and advice from the Players Club.",
    empty: "There is nothing here just now. Please check back soon.",
  },
  seeAll: "See all",
  newTab: "(opens in a new tab)",
  media: {
    menu: "Help and policies",
    titles: {
      about_us: "About Us",
      faq: "FAQs",
      terms_conditions: "Terms and Conditions",
      privacy: "Privacy Policy",
      faq_ll: "Lucky Lounge FAQs",
      terms_conditions_ll: "Lucky Lounge Terms and Conditions",
    },
    version: (version: string, day: string) => `Version ${version}, in force from ${day}`,
    emptyTitle: "This page is on its way",
    empty: (club: string) => `${club} has not published it yet. Please check back soon.`,
    question: "Have a question?",
  },
};

const es: typeof en = {
  carousel: {
    label: "Destacados",
    role: "carrusel",
    slideRole: "diapositiva",
    place: (place, count) => `Diapositiva ${place} de ${count}`,
    pause: "Pausar las diapositivas",
    play: "Reproducir las diapositivas",
  },
  greeting: {
    morning: "Buenos días",
    afternoon: "Buenas tardes",
    evening: "Buenas noches",
    birthday: "Feliz cumpleaños",
    anniversary: "Feliz aniversario en el club",
    birthdayMessage: "Todos te deseamos un año maravilloso.",
    anniversaryMessage: "Te uniste un día como hoy. Gracias por ser parte del club.",
    welcome: "Te damos la bienvenida al Club de Jugadores",
  },
  forYou: { title: "Para ti", ACTIVITY: "Actividad", REWARD: "Recompensa", until: (day) => `Hasta el ${day}` },
  earn: {
    title: "Formas de ganar puntos",
    ticket: {
      title: "Ingresa un boleto",
      body: (points) => `Suma ${counted(points, "punto")} por cada dólar, ganes o no.`,
    },
    invite: { title: "Invita a tus amigos", body: () => "Comparte tu código y ambos ganan puntos cuando se unan." },
    code: {
      title: "Código promocional",
      body: () => "¿Viste un código en un correo o un evento? Cámbialo por puntos.",
    },
  },
  information: {
    title: "Conviene saberlo",
    description: "Noticias, guías y consejos del Club de Jugadores.",
    empty: "Por ahora no hay nada aquí. Vuelve a visitarnos.",
  },
  seeAll: "Ver todo",
  newTab: "(se abre en una pestaña nueva)",
  media: {
    menu: "Ayuda y políticas",
    titles: {
      about_us: "Quiénes somos",
      faq: "Preguntas frecuentes",
      terms_conditions: "Términos y condiciones",
      privacy: "Política de privacidad",
      faq_ll: "Preguntas sobre Lucky Lounge",
      terms_conditions_ll: "Términos y condiciones de Lucky Lounge",
    },
    version: (version, day) => `Versión ${version}, vigente desde el ${day}`,
    emptyTitle: "Esta página está en camino",
    empty: (club) => `${club} aún no la ha publicado. Vuelve a visitarnos.`,
    question: "¿Tienes alguna pregunta?",
  },
};

export const contentText = { en, es };
