import { addSweepstakes, sweepstakesDrafts } from "#server/features/sweepstakes/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { Localised } from "#shared/i18n/language.ts";
import { addDays } from "#shared/rules/club-time.ts";
import type { Repeats } from "#shared/rules/promotion-schedule.ts";
import { addAsOfFirstDay } from "./promotions.ts";
import { sampleSweepstakesRules } from "./sweepstakes-rules.ts";

interface SampleSweepstakes {
  art: string;
  title: Required<Localised>;
  summary: Required<Localised>;
  cost: number;
  repeats: Repeats;
  daysRunning: number;
  topDollars: number;
  runnersUp: { dollars: number; count: number };
}

const SAMPLES: SampleSweepstakes[] = [
  {
    art: "neon-cactus",
    title: { en: "Neon Cactus Cash", es: "Cactus de Neón" },
    summary: {
      en: "A fresh drawing every week, with three winners each time.",
      es: "Un sorteo nuevo cada semana, con tres ganadores en cada uno.",
    },
    ...{ cost: 10, repeats: "weekly", daysRunning: 24, topDollars: 500, runnersUp: { dollars: 50, count: 2 } },
  },
  {
    art: "moonlight",
    title: { en: "Moonlight Money", es: "Dinero a la Luz de la Luna" },
    summary: {
      en: "Every other week, the desert moon spills a little gold.",
      es: "Cada dos semanas, la luna del desierto derrama un poco de oro.",
    },
    ...{ cost: 20, repeats: "biweekly", daysRunning: 33, topDollars: 1500, runnersUp: { dollars: 250, count: 1 } },
  },
  {
    art: "sunset-highway",
    title: { en: "Sunset Highway", es: "Carretera del Ocaso" },
    summary: {
      en: "Once a month, somebody drives off with $5,000.",
      es: "Una vez al mes, alguien se lleva $5,000.",
    },
    ...{ cost: 40, repeats: "monthly", daysRunning: 45, topDollars: 5000, runnersUp: { dollars: 500, count: 1 } },
  },
  {
    art: "starfall",
    title: { en: "Starfall Grand", es: "Gran Lluvia de Estrellas" },
    summary: {
      en: "The lounge's biggest prize, drawn four times a year.",
      es: "El mayor premio del salón, sorteado cuatro veces al año.",
    },
    ...{ cost: 60, repeats: "quarterly", daysRunning: 130, topDollars: 10_000, runnersUp: { dollars: 1000, count: 2 } },
  },
];

export async function seedSweepstakes(club: Club): Promise<void> {
  const stored = await sweepstakesDrafts(club);
  for (const { art, repeats, daysRunning, topDollars, runnersUp, ...content } of SAMPLES) {
    const imageUrl = `/demo/art/sweepstakes/${art}.svg`;
    if (stored.some(({ draft }) => draft.imageUrl === imageUrl)) continue;
    const startsOn = addDays(club.today(), -daysRunning);
    await addAsOfFirstDay(club, startsOn, async (then) => {
      const id = await addSweepstakes(then, {
        ...content,
        state: "published",
        imageUrl,
        featured: repeats === "quarterly",
        rules: sampleSweepstakesRules(content.title),
        schedule: { startsOn, repeats },
        prizes: [
          { name: { en: "Top cash prize", es: "Premio mayor en efectivo" }, valueCents: topDollars * 100 },
          {
            name: { en: "Second cash prize", es: "Segundo premio en efectivo" },
            valueCents: runnersUp.dollars * 100,
            count: runnersUp.count,
          },
        ],
      });
      return (await sweepstakesDrafts(club)).find((each) => each.id === id)?.promotionId ?? 0;
    });
  }
}
