import type { TicketFault, TicketKind } from "../../rules/ticket-code.ts";
import { ticketFault as inEnglish } from "../ticket-faults/en.ts";
import { ticketFault as inSpanish } from "../ticket-faults/es.ts";
import type { RefusalCatalogue } from "./sentences.ts";

export const ticketRefusals = {
  "ticket.malformed": {
    en: (facts) => inEnglish(facts as TicketFault, facts.kind as TicketKind),
    es: (facts) => inSpanish(facts as TicketFault, facts.kind as TicketKind),
  },
  "ticket.invalid": {
    en({ triesLeft, lockedUntil }) {
      const unknown = "We don't recognize that ticket.";
      if (lockedUntil)
        return `${unknown} Ticket entry is now locked. Keep your tickets and try again at ${lockedUntil}.`;
      const advice = `${unknown} Check each number against the ticket and try again.`;
      if (!triesLeft) return advice;
      return `${advice} You have ${triesLeft} ${triesLeft === 1 ? "try" : "tries"} left before ticket entry is locked.`;
    },
    es({ triesLeft, lockedUntil }) {
      const unknown = "No reconocemos ese boleto.";
      if (lockedUntil) {
        return `${unknown} El ingreso de boletos quedó bloqueado. Guárdalos e inténtalo después de esta hora: ${lockedUntil}.`;
      }
      const advice = `${unknown} Compara cada número con el boleto e inténtalo de nuevo.`;
      if (!triesLeft) return advice;
      return `${advice} ${triesLeft === 1 ? "Te queda 1 intento" : `Te quedan ${triesLeft} intentos`} antes de que se bloquee el ingreso.`;
    },
  },
  "ticket.lockedOut": {
    en: ({ lockedUntil }) =>
      `Ticket entry is locked after too many invalid tries. Keep your tickets and try again at ${lockedUntil}.`,
    es: ({ lockedUntil }) =>
      `El ingreso está bloqueado por demasiados intentos no válidos. Guarda tus boletos e inténtalo después de esta hora: ${lockedUntil}.`,
  },
  "ticket.dailyLimit": {
    en: ({ limit }) => `You have reached today's limit of ${limit} tickets. Keep the rest and enter them tomorrow.`,
    es: ({ limit }) => `Llegaste al límite de ${limit} boletos por día. Guarda los demás e ingrésalos mañana.`,
  },
  "ticket.monthlyLimit": {
    en: ({ limit }) =>
      `You have reached this month's limit of ${limit} tickets. Keep the rest and enter them next month.`,
    es: ({ limit }) => `Llegaste al límite de ${limit} boletos por mes. Guarda los demás e ingrésalos el próximo mes.`,
  },
  "ticket.duplicateSelf": {
    en: "You have already entered this ticket, and it counted. Go on to your next one.",
    es: "Ya ingresaste este boleto y sí contó. Continúa con el siguiente.",
  },
  "ticket.duplicateOther": {
    en: "Another player has already entered this ticket. If it is yours, keep it and contact support.",
    es: "Otra persona ya ingresó este boleto. Si es tuyo, guárdalo y comunícate con soporte.",
  },
  "ticket.cancelled": {
    en: "The lottery has canceled this ticket, so it earns nothing. Ask the store that sold it.",
    es: "La lotería canceló este boleto, así que no suma puntos. Consulta en la tienda donde lo compraste.",
  },
  "ticket.expired": {
    en: ({ day }) => `This ticket could be entered until ${day}. Try a more recent one.`,
    es: ({ day }) => `Este boleto se podía ingresar hasta el ${day}. Prueba con uno más reciente.`,
  },
  "ticket.noGame": {
    en: "This ticket's game is not part of the club. Try a ticket from another game.",
    es: "El juego de este boleto no participa en el club. Prueba con un boleto de otro juego.",
  },
  "ticket.gameEnded": {
    en: ({ day }) => `Entry for this game ended on ${day}. Try a ticket from a current game.`,
    es: ({ day }) => `El ingreso de este juego terminó el ${day}. Prueba con un boleto de un juego vigente.`,
  },
  "ticket.gameNotStarted": {
    en: ({ day }) => `Entry for this game opens on ${day}. Keep the ticket and enter it then.`,
    es: ({ day }) => `El ingreso de este juego comienza el ${day}. Guarda el boleto e ingrésalo entonces.`,
  },
  "ticket.setEnded": {
    en: ({ day }) => `Entry for this series of tickets ended on ${day}. Try a more recent ticket.`,
    es: ({ day }) => `El ingreso de esta serie de boletos terminó el ${day}. Prueba con un boleto más reciente.`,
  },
  "ticket.setNotStarted": {
    en: ({ day }) => `Entry for this series of tickets opens on ${day}. Keep the ticket and enter it then.`,
    es: ({ day }) => `El ingreso de esta serie de boletos comienza el ${day}. Guarda el boleto e ingrésalo entonces.`,
  },
} satisfies RefusalCatalogue;
