import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { checkIn } from "../support/location.ts";
import { wager } from "../support/lounge.ts";
import { redeem } from "../support/rewards.ts";
import { deliver, placeOrder, signedNotice } from "../support/store.ts";

export const START = { points: 2000, tokens: 2000 };
export const REWARD_COST = 150;
const GIVE_UP_MS = 60_000;

/** What a player must hold, worked out from the club's answers and the published rules alone. */
export const newModel = (player) => ({
  ...player,
  ...START,
  tickets: 0,
  redemptions: [],
  plays: 0,
  paidOrders: new Set(),
});

/** Callers that behave as the widgets and the payment provider do: they ask again, with the same key, until a node answers. */
export function traffic({ nodes, club, tickets, rewardId, random }) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const seen = { unanswered: 0, failures: [] };

  async function untilAnswered(ask) {
    for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await sleep(50)) {
      const answer = await ask(pick(nodes)).catch(() => null);
      if (answer && answer.status < 500) return answer;
      if (answer && answer.status !== 503) seen.failures.push(answer.body);
      seen.unanswered++;
    }
    throw new Error("No node answered.");
  }

  /** Resolves to the body of a success, or to null for one of the refusals that the rules allow. */
  async function exactlyOnce(player, ask, ...allowed) {
    const key = randomUUID();
    let answer = await untilAnswered((node) => ask(node, { key }));
    while (answer.body.key === "location.required") {
      await untilAnswered((node) => checkIn(node, player));
      answer = await untilAnswered((node) => ask(node, { key }));
    }
    if (allowed.includes(answer.body.key)) return null;
    expect(answer.status, JSON.stringify(answer.body)).toBe(201);
    // As when an answer is lost on its way.
    if (random() < 0.1) expect((await untilAnswered((node) => ask(node, { key }))).status).toBe(201);
    return answer.body;
  }

  async function enter(player) {
    const ticket = tickets.pop();
    if (!ticket) return;
    const ask = (node, options) => node.enter(player, ticket, options);
    if (!(await exactlyOnce(player, ask, "ticket.dailyLimit", "ticket.monthlyLimit"))) return void tickets.push(ticket);
    player.points += 50;
    player.tickets++;
  }

  async function redeemOne(player) {
    const ask = (node, options) => redeem(node, player, rewardId, 1, options);
    const redeemed = await exactlyOnce(player, ask, "reward.soldOut", "balance.insufficient");
    if (!redeemed) return;
    player.points -= REWARD_COST;
    player.redemptions.push(redeemed.id);
  }

  async function play(player) {
    const played = await exactlyOnce(
      player,
      (node, options) => wager(node, player, 20, options),
      "balance.insufficient",
    );
    if (!played) return;
    player.tokens += played.prize - 20;
    player.plays++;
  }

  async function buy(player) {
    const ask = (node, options) => placeOrder(node, player, 5, 1, options);
    const order = await exactlyOnce(player, ask, "store.limitReached", "store.limitHeld");
    // An open order for the same cart is given again.
    if (!order || player.paidOrders.has(order.id)) return;
    player.paidOrders.add(order.id);
    player.tokens += 5000;
    const approved = signedNotice(club, order);
    const pending = signedNotice(club, order, { Status: "PENDING", PPP_TransactionID: approved.PPP_TransactionID });
    const late = async (notice) => {
      await sleep(random() * 300);
      expect((await untilAnswered((node) => deliver(node, notice))).status).toBe(200);
    };
    await Promise.all([pending, approved, approved].map(late));
  }

  const mix = [...Array(8).fill(enter), ...Array(3).fill(redeemOne), ...Array(8).fill(play), buy];
  return {
    seen,
    untilAnswered,
    async run(players, signal) {
      while (!signal.aborted) await Promise.all([pick(mix)(pick(players)), sleep(25)]);
    },
  };
}
