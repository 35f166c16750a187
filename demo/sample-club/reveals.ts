import { addRevealGame, setPromotionReveal } from "#server/features/reveals/index.ts";
import type { Club } from "#server/platform/club.ts";

export async function samplePromotionId(club: Club, art: string): Promise<number> {
  const promotions = club.db.selectFrom("promotions").select("id").where("imageUrl", "like", `/demo/%/${art}.svg`);
  return (await promotions.executeTakeFirstOrThrow()).id;
}

/** Gives each ticket of the road trip promotion a scratch card. */
export async function seedTicketReveal(club: Club): Promise<void> {
  const gameId = await addRevealGame(club, {
    name: { en: "Road Trip Bonus Scratch", es: "Raspadito extra de la ruta" },
    payTable: [
      { amount: 500, weight: 1 },
      { amount: 100, weight: 4 },
      { amount: 25, weight: 20 },
      { amount: 10, weight: 25 },
      { amount: 0, weight: 50 },
    ],
  });
  await setPromotionReveal(club, await samplePromotionId(club, "road-trip"), gameId);
}
