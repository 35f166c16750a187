import type { OutageSchedule } from "../rules/outage.ts";
import { formatsFor } from "./formats.ts";
import type { Language } from "./language.ts";

const en = {
  planned: { title: "We are making the club better", cause: "The club is closed for planned maintenance." },
  unplanned: {
    title: "We will be right back",
    cause: "The club is temporarily unavailable, and we are working on it.",
  },
  backAt: (time: string) => `We expect to be back by ${time}.`,
  backSoon: "Please try again later.",
  comingTitle: "Planned maintenance",
  coming: (start: string, end: string | null) => `The club will be closed from ${start}${end ? ` to ${end}` : ""}.`,
  reassurance: "Your points and entries are safe. Keep your tickets, and enter them when we are back.",
  checksAgain: "You can leave this page open: it checks again every few minutes.",
};

const es: typeof en = {
  planned: { title: "Estamos mejorando el club", cause: "El club está cerrado por mantenimiento programado." },
  unplanned: {
    title: "Volvemos enseguida",
    cause: "El club no está disponible por el momento; ya lo estamos atendiendo.",
  },
  backAt: (time) => `Esperamos volver el ${time}.`,
  backSoon: "Inténtalo más tarde.",
  comingTitle: "Mantenimiento programado",
  coming: (start, end) => `El club estará cerrado desde el ${start}${end ? ` hasta el ${end}` : ""}.`,
  reassurance: "Tus puntos y participaciones están a salvo. Guarda tus boletos e ingrésalos cuando volvamos.",
  checksAgain: "Puedes dejar abierta esta página: vuelve a comprobarlo cada pocos minutos.",
};

export const outageText = { en, es };

/** What players are told, before or during an outage. */
export function outageNotice(outage: OutageSchedule, isActive: boolean, language: Language, timeZone: string): string {
  const text = outageText[language];
  const { dayAndTime } = formatsFor(language, timeZone);
  const end = outage.endsAt && dayAndTime(outage.endsAt);
  if (!isActive && outage.startsAt) return text.coming(dayAndTime(outage.startsAt), end);
  return `${text[outage.type].cause} ${end ? text.backAt(end) : text.backSoon}`;
}
