import { ticketHooks } from "#server/app.ts";
import { feedCancellations } from "#server/features/tickets/index.ts";
import type { Club } from "#server/platform/club.ts";
import { addDays } from "#shared/rules/club-time.ts";
import { DOUBLE_POINTS_GAME, ENDED_GAME, HELD_POINTS_GAME, PLAIN_GAME } from "../sample-club/games.ts";
import { type MadeTicket, makeTickets } from "../sandbox/make-tickets.ts";
import type { TourText } from "./tour-text.ts";

export interface TourTicket extends MadeTicket {
  story: keyof TourText["tickets"];
  game: number;
  /** SVG. A scratch ticket's carries its validation number too. */
  barcode: string;
}

/** A new ticket for each thing that can happen to one. */
export async function printTourTickets(club: Club): Promise<TourTicket[]> {
  const { toSVG } = await import("bwip-js/node");
  const orders = [
    { story: "scratch", kind: "scratch", game: PLAIN_GAME.scratch, priceCents: 500 },
    { story: "draw", kind: "draw", game: PLAIN_GAME.draw, priceCents: 200 },
    { story: "quickCard", kind: "quickCard", game: PLAIN_GAME.quickCard, priceCents: 100 },
    { story: "bonus", kind: "scratch", game: DOUBLE_POINTS_GAME, priceCents: 300 },
    { story: "held", kind: "scratch", game: HELD_POINTS_GAME, priceCents: 3000 },
    { story: "critter", kind: "scratch", game: 1407, priceCents: 100 },
    { story: "critter", kind: "scratch", game: 1409, priceCents: 500 },
    { story: "critter", kind: "scratch", game: 1403, priceCents: 200 },
    { story: "expired", kind: "scratch", game: 1404, priceCents: 500, expiresOn: addDays(club.today(), -3) },
    { story: "cancelled", kind: "scratch", game: 1406, priceCents: 100 },
    { story: "ended", kind: "scratch", game: ENDED_GAME, priceCents: 1000 },
  ] as const;

  const printed: TourTicket[] = [];
  for (const { story, ...order } of orders) {
    const tickets = await makeTickets(club, { ...order, count: 1 });
    if (story === "cancelled") await feedCancellations(club, { tickets }, null, ticketHooks);
    for (const ticket of tickets) {
      const symbol =
        ticket.kind === "scratch" ? { bcid: "interleaved2of5", height: 11 } : { bcid: "pdf417", columns: 3 };
      const barcode = toSVG({ ...symbol, text: ticket.code + (ticket.validationCode ?? "") });
      printed.push({ ...ticket, story, game: order.game, barcode });
    }
  }
  return printed;
}
