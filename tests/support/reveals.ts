import { makeTickets } from "#demo/sandbox/make-tickets.ts";
import { addRevealGame, setPromotionReveal } from "#server/features/reveals/index.ts";

const ROAD_TRIP_GAME = 1403;

/** $5 tickets whose promotion gives each a scratch card with this pay table. */
export async function ticketsWithReveal(demo, payTable, count = 1) {
  const [{ promotion_id }] = await demo.rows("select promotion_id from promotion_reveals");
  const gameId = await addRevealGame(demo.club, { name: { en: "Test Scratch" }, payTable });
  await setPromotionReveal(demo.club, promotion_id, gameId);
  return makeTickets(demo.club, { count, kind: "scratch", priceCents: 500, game: ROAD_TRIP_GAME });
}
