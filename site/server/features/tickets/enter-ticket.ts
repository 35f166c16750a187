import type { Club } from "#server/platform/club.ts";
import { factsChanged, inTurn, untilUncontended } from "#server/platform/contention.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, replay } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { flagsOn } from "#shared/rules/flags.ts";
import { activeLock } from "#shared/rules/lockout.ts";
import { countsOn, ticketAllowance } from "#shared/rules/ticket-allowance.ts";
import { type TicketNumbers, whyMalformed } from "#shared/rules/ticket-code.ts";
import { whyIneligible } from "#shared/rules/ticket-eligibility.ts";
import { unclosedDrawings } from "../drawings/index.ts";
import { catalogue } from "../games/index.ts";
import { refuseIfExcluded } from "../players/index.ts";
import { readEntryFacts } from "./entry-facts.ts";
import type { TicketHooks } from "./hooks.ts";
import { ticketHashes } from "./ticket-hashes.ts";
import { writeEntry } from "./write-entry.ts";
import { isBlocked, writeInvalidTry } from "./write-invalid-try.ts";

export function enterTicket(
  club: Club,
  caller: PlayerCaller,
  numbers: TicketNumbers,
  idempotency: Idempotency | null,
  hooks: TicketHooks,
): Promise<TicketEntry> {
  const hashes = ticketHashes(club, numbers);

  async function attempt(isRetry: boolean): Promise<TicketEntry> {
    // The clash may have been with a drawing that closed.
    if (isRetry) unclosedDrawings.drop(club);
    const facts = await readEntryFacts(club, caller.playerId, hashes, idempotency);
    if (facts.earlier) return replay(facts.earlier);

    const { settings } = club;
    const { games, ticketFormats } = await catalogue.get(club);
    const now = club.now();
    const today = clubDay(now, settings.timeZone);

    // These come before any look at the ticket, so that a barred player learns nothing about it.
    if (numbers.kind === "quickCard" && !flagsOn(settings.flags, caller.flagOverrides).includes("QUICKCARD_V1")) {
      refuse("feature.off");
    }
    refuseIfExcluded(club, caller);
    const fault = whyMalformed(numbers, ticketFormats);
    if (fault) refuse("ticket.malformed", { ...fault, kind: numbers.kind });
    const lockedUntil = activeLock(facts, now);
    if (lockedUntil) refuse("ticket.lockedOut", { lockedUntil: lockedUntil.toISOString() });
    const counts = countsOn(today, facts.latest);
    const { leftToday, leftThisMonth } = ticketAllowance(counts, settings.tickets);
    if (leftThisMonth === 0) refuse("ticket.monthlyLimit", { limit: settings.tickets.perMonth });
    if (leftToday === 0) refuse("ticket.dailyLimit", { limit: settings.tickets.perDay });

    const { ticket } = facts;
    if (!ticket?.validationMatches || isBlocked(ticket, now)) {
      return writeInvalidTry(club, { facts, codeHash: hashes.codeHash, idempotency, now });
    }

    const game = games.get(ticket.gameId);
    if (!game) {
      // The game was imported a moment ago, and this node has not heard yet.
      catalogue.drop(club);
      factsChanged();
    }
    const set = { startsOn: ticket.setStartsOn, endsOn: ticket.setEndsOn };
    const ineligible = whyIneligible({ ...ticket, game, set }, caller.playerId, today);
    if (ineligible) refuse(ineligible.key, { day: ineligible.day });

    return writeEntry(club, {
      caller,
      facts,
      ticket,
      game,
      counts,
      numbers,
      codeHash: hashes.codeHash,
      idempotency,
      hooks,
      now,
    });
  }

  return inTurn(`player:${caller.playerId}`, () => untilUncontended(attempt));
}
