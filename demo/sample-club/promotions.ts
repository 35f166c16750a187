import { addPromotion, scheduleDrawings } from "#server/features/drawings/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { NewPromotion } from "#shared/contracts/promotion-records.ts";
import { addDays, type ClubDay, clubInstant, endOfMonth } from "#shared/rules/club-time.ts";
import { clubAsOf } from "../sandbox/hold-drawing.ts";
import { SAMPLE_GAME_IDS } from "./games.ts";
import { sampleRules } from "./promotion-rules.ts";

type SamplePromotion = Omit<NewPromotion, "kind" | "rules" | "name"> & { name: { en: string; es: string } };

const CASH = { en: "Cash", es: "Efectivo" };
const art = (name: string): string => `/demo/art/promotions/${name}.svg`;

function samplePromotions(today: ClubDay): SamplePromotion[] {
  const firstOfMonth = (monthsAhead: number): ClubDay => addDays(endOfMonth(today, monthsAhead - 1), 1);
  return [
    {
      name: { en: "Desert Dream $10,000", es: "Sueño del Desierto $10,000" },
      description: {
        en: "Every ticket you enter goes into this month's drawing for $10,000 in cash.",
        es: "Cada boleto que ingresas participa en el sorteo de este mes por $10,000 en efectivo.",
      },
      imageUrl: art("desert-dream"),
      multiplier: 1,
      gameIds: SAMPLE_GAME_IDS,
      prizes: [
        { name: CASH, valueCents: 1_000_000 },
        { name: CASH, valueCents: 50_000, count: 2 },
      ],
      schedule: { startsOn: firstOfMonth(-2), repeats: "monthly" },
    },
    {
      name: { en: "Canyon Road Trip", es: "Ruta de los Cañones" },
      description: {
        en: "Roadrunner Riches, Canyon Crossword and Coyote Moon tickets could win you a week on the road in a camper van.",
        es: "Con Roadrunner Riches, Canyon Crossword y Coyote Moon puedes ganar una semana de viaje en cámper.",
      },
      imageUrl: art("road-trip"),
      multiplier: 2,
      constant: 1,
      gameIds: [1403, 1405, 1409],
      prizes: [
        { name: { en: "A week in a camper van", es: "Una semana en cámper" }, valueCents: 450_000 },
        { name: { en: "Fuel card", es: "Tarjeta de gasolina" }, valueCents: 25_000, count: 2 },
      ],
      schedule: { startsOn: firstOfMonth(0), repeats: "monthly" },
    },
    {
      name: { en: "Rising River Jackpot", es: "Acumulado Río Crecido" },
      description: {
        en: "The prize climbs by 25 cents with every entry, and one player takes it all each week.",
        es: "El premio sube 25 centavos con cada participación, y cada semana alguien se lo lleva todo.",
      },
      imageUrl: art("rising-river"),
      featured: true,
      multiplier: 1,
      constant: 2,
      gameIds: [1404, 1408, 501, 502],
      prizes: [{ name: CASH, valueCents: 250_000 }],
      progressive: { centsPerEntry: 25, maxCents: 2_500_000 },
      schedule: { startsOn: addDays(today, -17), repeats: "weekly" },
    },
    {
      name: { en: "Dark Sky Getaway", es: "Escapada bajo las Estrellas" },
      description: {
        en: "Three nights for two in a desert lodge, with a telescope of your own to take home.",
        es: "Tres noches para dos en un refugio del desierto, y un telescopio para llevarte a casa.",
      },
      imageUrl: art("dark-sky"),
      constant: 5,
      gameIds: [1407, 1413, 204],
      prizes: [
        { name: { en: "Three nights for two", es: "Tres noches para dos" }, valueCents: 280_000 },
        { name: { en: "Telescope", es: "Telescopio" }, valueCents: 40_000, count: 4 },
      ],
      schedule: { startsOn: addDays(today, 20), repeats: "quarterly" },
    },
    {
      name: { en: "Backyard Fiesta", es: "Fiesta en el Patio" },
      description: {
        en: "A grill, a patio set and a party for twenty, from Chili Pepper Payout and Rodeo Roundup tickets.",
        es: "Un asador, muebles de patio y una fiesta para veinte, con boletos de Chili Pepper Payout y Rodeo Roundup.",
      },
      imageUrl: art("backyard-fiesta"),
      multiplier: 1,
      gameIds: [1410, 1414],
      prizes: [
        { name: { en: "Backyard makeover", es: "Renovación del patio" }, valueCents: 350_000 },
        { name: { en: "Grill", es: "Asador" }, valueCents: 45_000, count: 2 },
      ],
      schedule: { startsOn: addDays(today, -50), repeats: "never" },
      endsOn: addDays(today, -21),
    },
  ];
}

/** Gives a promotion every drawing that it has had since its first day. `add` returns the promotion's id. */
export async function addAsOfFirstDay(
  club: Club,
  startsOn: ClubDay,
  add: (then: Club) => Promise<number>,
): Promise<void> {
  const dawnOf = (day: ClubDay): Date => clubInstant(day, "00:00", club.settings.timeZone);
  const id = await add(clubAsOf(club, new Date(Math.min(dawnOf(startsOn).getTime(), club.now().getTime()))));
  for (let day = startsOn; day <= club.today(); day = addDays(day, 7)) {
    await scheduleDrawings(club, club.db, dawnOf(day), id);
  }
  await scheduleDrawings(club, club.db, club.now(), id);
}

export async function seedPromotions(club: Club): Promise<void> {
  const stored = await club.db.selectFrom("promotions").select("imageUrl").execute();
  for (const promotion of samplePromotions(club.today())) {
    if (stored.some(({ imageUrl }) => imageUrl === promotion.imageUrl)) continue;
    await addAsOfFirstDay(club, promotion.schedule.startsOn, (then) =>
      addPromotion(then, { ...promotion, kind: "tickets", rules: sampleRules(promotion.name) }),
    );
  }
}
