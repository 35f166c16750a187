import { ticketHooks } from "#server/app.ts";
import { enterTicket } from "#server/features/tickets/index.ts";
import type { Club } from "#server/platform/club.ts";
import { normaliseTicket } from "#shared/rules/ticket-code.ts";
import { makeTickets } from "../sandbox/make-tickets.ts";
import { asPlayer } from "./as-player.ts";
import { DOUBLE_POINTS_GAME, HELD_POINTS_GAME } from "./games.ts";
import { seedLoungeHistory } from "./lounge-history.ts";
import { sampleEmail } from "./players.ts";

const TICKETS = [
  [1401, 500],
  [1403, 200],
  [1409, 500],
  [DOUBLE_POINTS_GAME, 300],
  [HELD_POINTS_GAME, 3000],
] as const;

/** Gives the tour's regular player some tickets to look back on. */
export async function seedHistory(club: Club): Promise<void> {
  const { id } = await club.db
    .selectFrom("players")
    .select("id")
    .where("email", "=", sampleEmail("regular"))
    .executeTakeFirstOrThrow();
  await asPlayer(club, id, async (caller) => {
    for (const [game, priceCents] of TICKETS) {
      const [ticket] = await makeTickets(club, { count: 1, kind: "scratch", game, priceCents });
      if (ticket) await enterTicket(club, caller, normaliseTicket(ticket), null, ticketHooks);
    }
    await seedLoungeHistory(club, caller);
  });
}
