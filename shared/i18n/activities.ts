import type { ActivityType } from "../rules/activity-types.ts";
import type { CapPeriod } from "../rules/frequency-cap.ts";
import { counted } from "./plural.ts";

const en = {
  title: "Earn points",
  intro: "Tickets are only the start. Answer, play, collect and share your way to the next reward.",
  activities: "Activities",
  empty: "No activities right now",
  emptyBody: "New ones arrive often. Until then, every ticket you enter earns points.",
  all: "All ways to earn",
  types: {
    promoCode: "Promo code",
    poll: "Poll",
    quiz: "Quiz",
    survey: "Survey",
    link: "Explore",
    photo: "Photo",
    emailSignUp: "Email sign-up",
    profile: "Profile",
    game: "Game",
    collection: "Collect them all",
  } satisfies Record<ActivityType, string>,
  earn: (points: string) => `Earn: ${counted(points, "point")}`,
  earnUpTo: (points: string) => `Earn: up to ${counted(points, "point")}`,
  bonus: (points: string) => `With a bonus of ${points}`,
  includesBonus: (points: string, campaign: string) => `Includes ${counted(points, "bonus point")}: ${campaign}`,
  completed: "Completed",
  backOn: (day: string) => `Back on ${day}`,
  often: (count: number, period: CapPeriod) =>
    `${["Once", "Twice"][count - 1] ?? `${count} times`} ${period === "ever" ? "per player" : `a ${period}`}`,
  ends: (time: string) => `Ends ${time}`,
  rules: "Official rules",
  code: { title: "Promo Code", summary: "Found a code in an email, at an event or in a store? Turn it into points." },
  collection: {
    progress: (filled: number, needed: number) => `${filled} of ${needed} collected`,
    how: (needed: number, games: number) =>
      needed < games ? `Enter tickets from any ${needed} of these ${games} games.` : "Enter tickets from every game.",
    complete: "Collection complete. The points are yours!",
    signIn: "Sign in to see your progress.",
    games: "Eligible games",
    details: "Detailed progress",
    tickets: (entered: number, needed: number) => `${entered} of ${counted(needed, "ticket")}`,
    enter: "Enter ticket",
    close: "Close",
  },
};

const SPANISH_PERIODS = { day: "al día", week: "por semana", month: "al mes", ever: "por persona" };

const es: typeof en = {
  title: "Gana puntos",
  intro: "Los boletos son solo el comienzo. Responde, juega, colecciona y comparte hasta tu próxima recompensa.",
  activities: "Actividades",
  empty: "No hay actividades por ahora",
  emptyBody: "Llegan nuevas con frecuencia. Mientras tanto, cada boleto que ingresas suma puntos.",
  all: "Todas las formas de ganar",
  types: {
    promoCode: "Código promocional",
    poll: "Sondeo",
    quiz: "Trivia",
    survey: "Encuesta",
    link: "Descubre",
    photo: "Foto",
    emailSignUp: "Suscripción",
    profile: "Perfil",
    game: "Juego",
    collection: "Colecciónalos todos",
  },
  earn: (points) => `Gana: ${counted(points, "punto")}`,
  earnUpTo: (points) => `Gana: hasta ${counted(points, "punto")}`,
  bonus: (points) => `Con bono de ${points}`,
  includesBonus: (points, campaign) => `Incluye ${counted(points, "punto")} de bono: ${campaign}`,
  completed: "Completada",
  backOn: (day) => `Vuelve el ${day}`,
  often: (count, period) => `${count === 1 ? "Una vez" : `${count} veces`} ${SPANISH_PERIODS[period]}`,
  ends: (time) => `Termina el ${time}`,
  rules: "Reglas oficiales",
  code: {
    title: "Código promocional",
    summary: "¿Viste un código en un correo, un evento o una tienda? Conviértelo en puntos.",
  },
  collection: {
    progress: (filled, needed) => `Llevas ${filled} de ${needed}`,
    how: (needed, games) =>
      needed < games ? `Ingresa boletos de ${needed} de estos ${games} juegos.` : "Ingresa boletos de cada juego.",
    complete: "Colección completa. ¡Los puntos son tuyos!",
    signIn: "Inicia sesión para ver tu avance.",
    games: "Juegos participantes",
    details: "Avance detallado",
    tickets: (entered, needed) => `${entered} de ${counted(needed, "boleto")}`,
    enter: "Ingresar boleto",
    close: "Cerrar",
  },
};

/** The pages around activities. What their scripts say is in `earning.ts`. */
export const activityText = { en, es };
