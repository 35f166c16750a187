// What a sample member does, each with the postings and rows that the real call would leave.
import { randomUUID } from "node:crypto";
import type { Posting } from "#server/features/ledger/index.ts";
import { prizeSourceKey, type RevealGame } from "#server/features/reveals/index.ts";
import { CURRENCY } from "#server/gateways/payment-provider.ts";
import type { Bundle } from "#shared/contracts/store.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type Currency, type Holdings, spend } from "#shared/rules/holdings.ts";
import type { Chronicle, Member } from "./chronicle.ts";

export interface Moment {
  chronicle: Chronicle;
  member: Member;
  day: ClubDay;
  at: Date;
}

/** No sample member owes anything. */
const gain = (amount: number): Holdings => spend(-amount);

function post(
  { chronicle, member, at }: Moment,
  currency: Currency,
  change: Holdings,
  [reason, counterAccount, sourceKey]: [Posting["reason"], string, string],
  expiresOn?: ClubDay,
): void {
  chronicle.post(member, { currency, change, reason, counterAccount, sourceKey, occurredAt: at, expiresOn });
}

interface Ticket {
  gameId: number;
  priceCents: number;
  points: number;
  partnerOrigin: string | null;
}

export function enterTicket(moment: Moment, ticket: Ticket): void {
  const { chronicle, member, day, at } = moment;
  const sourceKey = `ticket:${randomUUID().replaceAll("-", "")}`;
  post(moment, "points", gain(ticket.points), ["ticket", `game:${ticket.gameId}`, sourceKey]);
  chronicle.add("ticketEntries", {
    ...ticket,
    ...{ playerId: member.wallet.playerId, number: ++member.ticketCount, enteredAt: at, day },
    ...{ dayCount: 1, monthCount: 1, consentVersion: 1, drawingIds: [], codeEnding: "" },
  });
}

export function redeem(moment: Moment, { id: rewardId, cost }: { id: number; cost: number }): void {
  const [{ chronicle, member, at }, id] = [moment, randomUUID()];
  post(moment, "points", spend(cost), ["redemption", `reward:${rewardId}`, `redemption:${id}`]);
  chronicle.add("redemptions", {
    ...{ playerId: member.wallet.playerId, redeemedAt: at, id, spent: cost, rewardId },
    ...{ quantity: 1, entries: 0, currency: "points", revealIds: [] },
  });
}

export function openWith(moment: Moment, points: number, expiresOn: ClubDay): void {
  const sourceKey = `opening:points:${moment.member.wallet.playerId}`;
  post(moment, "points", gain(points), ["opening", "opening", sourceKey], expiresOn);
}

export function expire(moment: Moment, expiresOn: ClubDay): void {
  const { playerId, version, points } = moment.member.wallet;
  post(moment, "points", spend(points), ["expiry", "expiry", `expiry:${playerId}:${version}`], expiresOn);
}

export function buy(moment: Moment, bundle: Bundle): void {
  const [{ chronicle, member, at }, { tokens, priceCents }] = [moment, bundle];
  const id = randomUUID().replaceAll("-", "").slice(0, 20).toUpperCase();
  const paymentId = `sample-${id}`;
  post(moment, "tokens", gain(tokens), ["purchase", "sales", `order:${id}`]);
  chronicle.add("orders", {
    ...{ id, playerId: member.wallet.playerId, status: "paid", lines: [{ ...bundle, quantity: 1 }], tokens },
    ...{ totalCents: priceCents, placedAt: at, dueAt: at, paidAt: at, paymentId },
  });
  chronicle.add("paymentNotices", {
    ...{ paymentId, status: "approved", kind: "sale", orderId: id },
    ...{ amountCents: priceCents, currency: CURRENCY, receivedAt: at },
  });
}

export function play(moment: Moment, { id: gameId }: RevealGame, wager: number, multiple: number): void {
  const [{ chronicle, member, at }, id, prize] = [moment, randomUUID(), wager * multiple];
  const [account, sourceKey] = [`reveal-game:${gameId}`, `wager:${id}`];
  post(moment, "tokens", spend(wager), ["wager", account, sourceKey]);
  if (prize > 0) post(moment, "tokens", gain(prize), ["reveal", account, prizeSourceKey(id)]);
  chronicle.add("reveals", {
    ...{ playerId: member.wallet.playerId, id, createdAt: at, finishedAt: at },
    ...{ gameId, prize, wager, seed: member.wallet.version, kind: "arcade", sourceKey },
  });
}
