import { addPromotion } from "#server/features/drawings/index.ts";
import type { Club } from "#server/platform/club.ts";
import { addDays, endOfMonth } from "#shared/rules/club-time.ts";
import { SAMPLE_GAME_IDS } from "./games.ts";

const PROMOTIONS = [
  {
    name: { en: "Desert Dream $10,000", es: "Sueño del Desierto $10,000" },
    description: {
      en: "Every ticket you enter goes into this month's drawing for $10,000 in cash.",
      es: "Cada boleto que ingresas participa en el sorteo de este mes por $10,000 en efectivo.",
    },
    imageUrl: "/demo/art/promotions/desert-dream.svg",
    multiplier: 1,
    constant: 0,
    gameIds: SAMPLE_GAME_IDS,
    prizes: [{ name: { en: "Cash", es: "Efectivo" }, valueCents: 1_000_000 }],
  },
  {
    name: { en: "Canyon Road Trip", es: "Ruta de los Cañones" },
    description: {
      en: "Roadrunner Riches, Canyon Crossword and Coyote Moon tickets could win you a week on the road in a camper van.",
      es: "Con Roadrunner Riches, Canyon Crossword y Coyote Moon puedes ganar una semana de viaje en cámper.",
    },
    imageUrl: "/demo/art/promotions/road-trip.svg",
    multiplier: 2,
    constant: 1,
    gameIds: [1403, 1405, 1409],
    prizes: [{ name: { en: "A week in a camper van", es: "Una semana en cámper" }, valueCents: 450_000 }],
  },
];

export async function seedPromotions(club: Club): Promise<void> {
  const stored = await club.db.selectFrom("promotions").select("imageUrl").execute();
  const schedule = { startsOn: addDays(endOfMonth(club.today(), -1), 1), repeats: "monthly" } as const;
  for (const promotion of PROMOTIONS) {
    if (stored.some(({ imageUrl }) => imageUrl === promotion.imageUrl)) continue;
    await addPromotion(club, { ...promotion, kind: "tickets", rules: promotion.description, schedule });
  }
}
