import type { Handlers } from "#server/platform/http/handler.ts";
import type { deskTicketCalls } from "#shared/contracts/desk-tickets.ts";
import { cancelStoredTicket, lookUpTicket, readTicket, type TicketHooks, unblockTicket } from "../tickets/index.ts";

export function deskTicketRoutes(hooks: TicketHooks): Handlers<typeof deskTicketCalls> {
  return {
    async "POST /staff/tickets/search"({ club, body }) {
      const items = await lookUpTicket(club, body);
      return { items, total: items.length };
    },
    async "POST /staff/tickets/{id}/unlock"({ club, params }) {
      await unblockTicket(club, params.id);
      return readTicket(club, params.id);
    },
    async "POST /staff/tickets/{id}/cancel"({ club, params }) {
      const { id } = await readTicket(club, params.id);
      await cancelStoredTicket(club, id, hooks);
      return readTicket(club, id);
    },
  };
}
