import type { Club } from "#server/platform/club.ts";
import { Faults, ImportError, type ImportFault } from "#server/platform/csv/faults.ts";
import type { Idempotency } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer, Input } from "#shared/contracts/index.ts";
import type { IssuedTicket } from "#shared/contracts/tickets.ts";
import { normaliseTicket, whyMalformed } from "#shared/rules/ticket-code.ts";
import { catalogue } from "../games/index.ts";
import { cancelTickets } from "./cancel-tickets.ts";
import { type CheckedTicket, checkIssued, describeFault } from "./check-issued.ts";
import type { TicketHooks } from "./hooks.ts";
import { loadTicketList } from "./load-tickets.ts";

function refuseFeed({ line, column, cause }: ImportFault): never {
  refuse("feed.invalid", { field: `tickets[${line}].${column}`, detail: cause });
}

/** The checks and the store of a file's import, for a list that arrives by a call. */
export async function feedTickets(club: Club, issued: IssuedTicket[]): Promise<Answer<"POST /tickets">> {
  const { games } = await catalogue.get(club);
  try {
    const faults = new Faults();
    const tickets: CheckedTicket[] = [];
    for (const [place, ticket] of issued.entries())
      faults.check(place, () => tickets.push(checkIssued(games, ticket, place)));
    faults.throwIfAny();
    const { added, unchanged } = await loadTicketList(club, tickets);
    return { added, unchanged };
  } catch (error) {
    if (error instanceof ImportError && error.faults[0]) refuseFeed(error.faults[0]);
    throw error;
  }
}

export async function feedCancellations(
  club: Club,
  { tickets }: Input<"POST /ticket-cancellations">["body"],
  idempotency: Idempotency | null,
  hooks: TicketHooks,
): Promise<Answer<"POST /ticket-cancellations">> {
  const { ticketFormats } = await catalogue.get(club);
  const numbers = tickets.map(normaliseTicket);
  for (const [line, ticket] of numbers.entries()) {
    const fault = whyMalformed(ticket, ticketFormats);
    if (fault?.field === "code") refuseFeed({ line, column: fault.field, cause: describeFault(fault, ticket) });
  }
  return cancelTickets(club, numbers, idempotency, hooks);
}
