import type { Routes } from "#server/platform/http/handler.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { countsOn, ticketAllowance } from "#shared/rules/ticket-allowance.ts";
import { normaliseTicket } from "#shared/rules/ticket-code.ts";
import { enterTicket } from "./enter-ticket.ts";
import { readEntryFacts } from "./entry-facts.ts";
import { feedCancellations, feedTickets } from "./feed.ts";
import type { TicketHooks } from "./hooks.ts";
import { listTicketEntries } from "./list-entries.ts";

export const ticketRoutes = (hooks: TicketHooks) =>
  ({
    "POST /ticket-entries": ({ club, caller, body, idempotency }) =>
      enterTicket(club, caller, normaliseTicket(body), idempotency, hooks),
    async "GET /me/ticket-allowance"({ club, caller }) {
      const facts = await readEntryFacts(club, caller.playerId, null, null);
      return {
        ...ticketAllowance(countsOn(club.today(), facts.latest), club.settings.tickets),
        lockedUntil: activeLock(facts, club.now())?.toISOString() ?? null,
      };
    },
    "GET /me/ticket-entries": ({ club, caller, query }) => listTicketEntries(club, caller.playerId, query),
    "POST /tickets": ({ club, body }) => feedTickets(club, body.tickets),
    "POST /ticket-cancellations": ({ club, body, idempotency }) => feedCancellations(club, body, idempotency, hooks),
  }) satisfies Routes;
