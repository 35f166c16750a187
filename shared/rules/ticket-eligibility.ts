import type { RefusalKey } from "../contracts/refusals.ts";
import { type ClubDay, placeInRange } from "./club-time.ts";

interface EntryDates {
  startsOn: ClubDay | null;
  endsOn: ClubDay | null;
}

export interface TicketStanding {
  cancelled: boolean;
  enteredBy: number | null;
  expiresOn: ClubDay | null;
  game: EntryDates & { takesEntries: boolean };
  set: EntryDates;
}

/** Why a ticket earns nothing. Only someone who got both of its numbers right may be told. */
export function whyIneligible(
  ticket: TicketStanding,
  playerId: number,
  today: ClubDay,
): { key: RefusalKey; day?: ClubDay | null } | null {
  const { game, set } = ticket;
  if (ticket.cancelled) return { key: "ticket.cancelled" };
  if (ticket.enteredBy === playerId) return { key: "ticket.duplicateSelf" };
  if (ticket.enteredBy !== null) return { key: "ticket.duplicateOther" };
  if (!game.takesEntries) return { key: "ticket.noGame" };

  // What can never be mended comes before what waiting would mend.
  const inGame = placeInRange(today, game.startsOn, game.endsOn);
  const inSet = placeInRange(today, set.startsOn, set.endsOn);
  if (inGame === "after") return { key: "ticket.gameEnded", day: game.endsOn };
  if (inSet === "after") return { key: "ticket.setEnded", day: set.endsOn };
  if (placeInRange(today, null, ticket.expiresOn) === "after") return { key: "ticket.expired", day: ticket.expiresOn };
  if (inGame === "before") return { key: "ticket.gameNotStarted", day: game.startsOn };
  if (inSet === "before") return { key: "ticket.setNotStarted", day: set.startsOn };
  return null;
}
