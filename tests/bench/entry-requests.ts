import { randomUUID } from "node:crypto";
import { rawRequest } from "./load.ts";

/** Entries of fresh tickets, ten by each player. */
export async function entryRequests(demo, count) {
  const [players, tickets] = [await demo.players(count / 10), await demo.tickets(count)];
  return tickets.map((ticket, place) => {
    const headers = {
      authorization: `Bearer ${players[place % players.length].token}`,
      "idempotency-key": randomUUID(),
    };
    return rawRequest("POST", "/api/v1/ticket-entries", headers, JSON.stringify(ticket));
  });
}
