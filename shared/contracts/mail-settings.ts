import { z } from "zod";
import { PROMOTIONS_TOPIC, topicsOf } from "../rules/mail-topics.ts";
import { wording } from "./fields.ts";

const topic = {
  key: z
    .string()
    .min(1)
    .regex(/^[A-Z][A-Z0-9_]{0,39}$/, "Must be a key such as NEW_GAMES"),
  name: wording(120),
};

export const mailCategory = z.strictObject({
  ...topic,
  about: wording(300).optional(),
  subCategories: z
    .array(
      z.strictObject({
        ...topic,
        isAlert: z.boolean().default(false).describe('Offered as "Always" or "No Alert Selected", not as a switch.'),
      }),
    )
    .max(30)
    .default([]),
});

const STANDARD_CATEGORIES: z.input<typeof mailCategory>[] = [
  {
    key: PROMOTIONS_TOPIC,
    name: { en: "News and promotions", es: "Noticias y promociones" },
    about: {
      en: "What is new in the club, and offers for members.",
      es: "Novedades del club y ofertas para miembros.",
    },
    subCategories: [
      { key: "NEW_GAMES", name: { en: "New games", es: "Juegos nuevos" } },
      { key: "SECOND_CHANCE", name: { en: "Second-chance drawings", es: "Sorteos de segunda oportunidad" } },
      { key: "REWARDS", name: { en: "Rewards and ways to earn", es: "Recompensas y formas de ganar puntos" } },
    ],
  },
  {
    key: "DRAW_ALERTS",
    name: { en: "Draw alerts", es: "Avisos de sorteos" },
    about: { en: "A short note about the draw games.", es: "Un aviso breve sobre los juegos de sorteo." },
    subCategories: [
      { key: "WINNING_NUMBERS", name: { en: "Winning numbers", es: "Números ganadores" }, isAlert: true },
      { key: "BIG_JACKPOTS", name: { en: "Big jackpots", es: "Grandes premios acumulados" }, isAlert: true },
      {
        key: "DRAWING_RESULTS",
        name: { en: "Results of drawings I entered", es: "Resultados de mis sorteos" },
        isAlert: true,
      },
    ],
  },
];

export const mailSettings = z
  .strictObject({
    categories: z
      .array(mailCategory)
      .max(20)
      .refine((all) => new Set(topicsOf(all)).size === topicsOf(all).length, "Must not use a key twice")
      .refine((all) => all.some(({ key }) => key === PROMOTIONS_TOPIC), `Must have the category ${PROMOTIONS_TOPIC}`)
      .prefault(STANDARD_CATEGORIES),
    /** Stored with each consent. Staff raise it when they reword the categories. */
    consentVersion: z.int().min(1).max(1_000_000).default(1),
  })
  .prefault({});
