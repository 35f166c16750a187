import { addReward, addRewardCodes } from "#server/features/rewards/index.ts";
import { checkIn } from "./location.ts";

/** Players who are verified and hold a location pass. */
export async function clearedPlayers(demo, count, holdings) {
  const players = await demo.players(count, { verified: true, ...holdings });
  await Promise.all(players.map((player) => checkIn(demo, player)));
  return players;
}

/** A published coupon at 100 points, unless told otherwise. An EXTERNAL reward gets `stock` codes. */
export async function offer(demo, { stock, ...draft } = {}) {
  const standard = { title: { en: "Test reward" }, summary: { en: "For a test." }, benefit: { type: "COUPON" } };
  const id = await addReward(demo.club, { ...standard, cost: 100, state: "published", ...draft }, stock);
  if (draft.benefit?.type === "EXTERNAL") {
    const codes = Array.from({ length: stock }, (_, place) => ({
      code: `CODE-${place}`,
      url: "https://shop.example/",
    }));
    await addRewardCodes(demo.club, id, codes);
  }
  return id;
}

export const redeem = (node, { token }, id, quantity = 1, options = {}) =>
  node.api(`POST /rewards/${id}/redemptions`, { token, body: { quantity }, ...options });

export const receiptOf = async (node, player, redeemed) =>
  (await node.api(`GET /me/redemptions/${redeemed.body.id}`, player)).body;
