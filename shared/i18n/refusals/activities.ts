import type { RefusalCatalogue } from "./sentences.ts";

export const activityRefusals = {
  "activity.unavailable": {
    en: "This activity is not available. Choose another way to earn.",
    es: "Esta actividad no está disponible. Elige otra forma de ganar puntos.",
  },
  "activity.invalidAccess": {
    en: "This activity cannot be done that way. Open it from the Earn page.",
    es: "Esta actividad no se puede hacer así. Ábrela desde la página de actividades.",
  },
  "activity.limitReached": {
    en: ({ day }) => `Maximum limit reached! ${day ? `Come back on ${day}.` : "Choose another way to earn."}`,
    es: ({ day }) => `¡Llegaste al límite! ${day ? `Vuelve el ${day}.` : "Elige otra forma de ganar puntos."}`,
  },
  "activity.termsRequired": {
    en: "Accept the terms of this activity to earn its points.",
    es: "Acepta los términos de esta actividad para ganar sus puntos.",
  },
  "activity.unanswered": {
    en: "Answer each question from the choices shown. If you have, reload the page: the questions may have changed.",
    es: "Responde cada pregunta con las opciones que ves. Si ya lo hiciste, recarga la página: pudieron cambiar.",
  },
  "activity.profileIncomplete": {
    en: "Add your mobile phone and home address to your profile to earn these points.",
    es: "Agrega tu celular y tu domicilio a tu perfil para ganar estos puntos.",
  },
  "activity.inUse": {
    en: "Players have started on this collection, so its games are fixed. End it and add another.",
    es: "Ya hay jugadores en esta colección, así que sus juegos no pueden cambiar. Termínala y crea otra.",
  },
  "code.invalid": {
    en({ triesLeft, lockedUntil }) {
      if (lockedUntil) return `We don't recognize that code. Promo codes are now locked. Try again at ${lockedUntil}.`;
      const advice = "We don't recognize that code. Check it and try again.";
      if (!triesLeft) return advice;
      return `${advice} You have ${triesLeft} ${triesLeft === 1 ? "try" : "tries"} left before promo codes are locked.`;
    },
    es({ triesLeft, lockedUntil }) {
      if (lockedUntil)
        return `No reconocemos ese código. Los códigos quedaron bloqueados hasta esta hora: ${lockedUntil}.`;
      const advice = "No reconocemos ese código. Revísalo e inténtalo de nuevo.";
      if (!triesLeft) return advice;
      return `${advice} ${triesLeft === 1 ? "Te queda 1 intento" : `Te quedan ${triesLeft} intentos`} antes del bloqueo.`;
    },
  },
  "code.lockedOut": {
    en: ({ lockedUntil }) => `Promo codes are locked after too many invalid tries. Try again at ${lockedUntil}.`,
    es: ({ lockedUntil }) =>
      `Los códigos están bloqueados por demasiados intentos no válidos. Inténtalo después de esta hora: ${lockedUntil}.`,
  },
  "code.expired": {
    en: "This code has expired. Look out for the next one.",
    es: "Este código ya venció. No te pierdas el próximo.",
  },
  "code.alreadyUsed": {
    en: "You have already used this code, and it counted. Try another one.",
    es: "Ya usaste este código y sí contó. Prueba con otro.",
  },
  "code.usedUp": {
    en: "This code has already been claimed. Try another one.",
    es: "Este código ya fue canjeado. Prueba con otro.",
  },
} satisfies RefusalCatalogue;
