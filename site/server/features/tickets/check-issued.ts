import { BadValue } from "#server/platform/csv/faults.ts";
import type { IssuedTicket } from "#shared/contracts/tickets.ts";
import { TICKET_KIND_OF } from "#shared/rules/game-types.ts";
import { normaliseTicket, type TicketFault, type TicketNumbers, whyMalformed } from "#shared/rules/ticket-code.ts";
import { type Game, ticketFormatOf } from "../games/index.ts";

/** A ticket from a file or a feed, with its numbers normalised and its place there. */
export type CheckedTicket = Omit<IssuedTicket, keyof TicketNumbers> & TicketNumbers & { line: number };

/** For whoever prepared the file or feed. It never repeats the number, since refusals may be logged on their side. */
export function describeFault({ field, cause, length }: TicketFault, ticket: TicketNumbers): string {
  const found = ticket[field].length;
  if (cause === "characters") return `may hold only ${ticket.kind === "draw" ? "letters and digits" : "digits"}.`;
  if (found === 0) return `is empty, and a ${ticket.kind} ticket needs it.`;
  const wanted = field === "code" ? `${cause === "short" ? "at least" : "at most"} ${length}` : length;
  const hint = cause === "short" ? " If a spreadsheet has dropped leading zeros, export the column as text." : "";
  return `has ${found} ${found === 1 ? "character" : "characters"}, and this game's ${ticket.kind} tickets have ${wanted}.${hint}`;
}

/** Throws `BadValue`, naming the member of the ticket at fault. */
export function checkIssued(games: Map<number, Game>, issued: IssuedTicket, line: number): CheckedTicket {
  const game = games.get(issued.game);
  if (!game) throw new BadValue(`the club has no game ${issued.game}. Add it with \`import games\` first.`, "game");

  const { priceCents, expiresOn, set } = issued;
  const { kind, code, validationCode } = normaliseTicket({
    kind: issued.kind ?? TICKET_KIND_OF[game.type],
    code: issued.code,
    validationCode: issued.validationCode,
  });
  const ticket = { game: game.id, kind, code, validationCode, priceCents, expiresOn, set, line };
  const fault = whyMalformed(ticket, [ticketFormatOf(game, kind)]);
  if (fault) throw new BadValue(describeFault(fault, ticket), fault.field);
  if (set?.startsOn && set.endsOn && set.endsOn < set.startsOn) {
    throw new BadValue(`the set ends on ${set.endsOn}, before it starts.`, "set");
  }
  return ticket;
}
