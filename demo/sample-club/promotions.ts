import { addDrawing, addPromotion, openDrawings } from "#server/features/drawings/index.ts";
import type { Club } from "#server/platform/club.ts";
import { addDays, clubInstant, endOfMonth } from "#shared/rules/club-time.ts";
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
  },
];

const samplePromotions = (club: Club): Promise<{ id: number; imageUrl: string | null }[]> =>
  club.db.selectFrom("promotions").select(["id", "imageUrl"]).where("imageUrl", "like", "/demo/%").execute();

export async function seedPromotions(club: Club): Promise<void> {
  const stored = await samplePromotions(club);
  for (const promotion of PROMOTIONS) {
    if (!stored.some(({ imageUrl }) => imageUrl === promotion.imageUrl)) await addPromotion(club, promotion);
  }
}

/** Gives each sample promotion a drawing for this month and the next, however far the calendar has moved. */
export async function keepPromotionsRunning(club: Club): Promise<void> {
  const startOfMonth = (monthsAhead: number): Date =>
    clubInstant(addDays(endOfMonth(club.today(), monthsAhead - 1), 1), "00:00", club.settings.timeZone);

  for (const { id } of await samplePromotions(club)) {
    for (const monthsAhead of [0, 1]) {
      const [opensAt, closesAt] = [startOfMonth(monthsAhead), startOfMonth(monthsAhead + 1)];
      const open = await openDrawings(club, monthsAhead === 0 ? club.now() : opensAt);
      if (!open.some((drawing) => drawing.id === id)) await addDrawing(club, { promotionId: id, opensAt, closesAt });
    }
  }
}
