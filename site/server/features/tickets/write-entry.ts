import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { change, guard, guardedWrite } from "#server/platform/database/guarded-write.ts";
import { hasScope, type PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, remember } from "#server/platform/idempotency.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { earn, hold } from "#shared/rules/holdings.ts";
import { type EntryCounts, ticketAllowance } from "#shared/rules/ticket-allowance.ts";
import type { TicketNumbers } from "#shared/rules/ticket-code.ts";
import { ticketEntries, ticketPoints } from "#shared/rules/ticket-earnings.ts";
import { entrySteps, openDrawings } from "../drawings/index.ts";
import { bestBonus, type Game, summaryOf } from "../games/index.ts";
import {
  balancesOf,
  holdingsOf,
  holdStep,
  type Posting,
  pointsExpiry,
  postStep,
  walletAfter,
} from "../ledger/index.ts";
import type { EntryFacts, StoredTicket } from "./entry-facts.ts";
import { ticketSourceKey } from "./ticket-hashes.ts";

/** Raise this whenever the meaning of the sentence beside "Enter ticket" changes. */
const CONSENT_VERSION = 1;
const ENDING_LENGTH = 4;

interface AcceptedEntry {
  caller: PlayerCaller;
  facts: EntryFacts;
  ticket: StoredTicket;
  game: Game;
  /** Before this entry. */
  counts: EntryCounts;
  numbers: TicketNumbers;
  codeHash: Hash;
  idempotency: Idempotency | null;
  now: Date;
}

/** Works out what the ticket earns, then claims it, posts the points and adds the entries in one write. */
export async function writeEntry(club: Club, accepted: AcceptedEntry): Promise<TicketEntry> {
  const { caller, facts, ticket, game, numbers, codeHash, idempotency, now } = accepted;
  const { playerId } = caller;
  const number = (facts.latest?.number ?? 0) + 1;
  const counts = {
    day: accepted.counts.day,
    dayCount: accepted.counts.dayCount + 1,
    monthCount: accepted.counts.monthCount + 1,
  };

  const bonus = await bestBonus(club, game.id, now);
  const points = ticketPoints(ticket.priceCents, club.settings.tickets.pointsPerDollar, bonus?.percent ?? 100);
  const pendingUntil = game.holdHours > 0 && points > 0 ? new Date(now.getTime() + game.holdHours * HOUR_MS) : null;
  const posting: Posting = {
    currency: "points",
    change: pendingUntil ? hold(points) : earn(holdingsOf(facts, "points"), points),
    reason: "ticket",
    counterAccount: `game:${game.id}`,
    sourceKey: ticketSourceKey(codeHash),
    occurredAt: now,
    expiresOn: pointsExpiry(club, counts.day),
  };
  const entries = (await openDrawings(club, now))
    .filter((drawing) => drawing.gameIds.includes(game.id))
    .map((drawing) => ({
      promotionId: drawing.id,
      drawingId: drawing.drawingId,
      promotionName: drawing.name,
      count: ticketEntries(ticket.priceCents, drawing),
    }))
    .filter((entry) => entry.count > 0);

  const answer: TicketEntry = {
    points,
    pendingUntil: pendingUntil?.toISOString() ?? null,
    bonus: bonus?.name ?? null,
    game: summaryOf(game),
    entries,
    allowance: ticketAllowance(counts, club.settings.tickets),
    balances: hasScope(caller, "balances") ? balancesOf(walletAfter(facts, "points", posting.change)) : null,
  };

  await guardedWrite(club, [
    guard(sql`
      update tickets set entered_by = ${playerId}, entry_number = ${number}, version = version + 1
      where code_hash = ${codeHash} and version = ${ticket.version}`),
    postStep(facts, posting),
    ...entrySteps(playerId, posting.sourceKey, entries),
    pendingUntil && holdStep(playerId, posting, pendingUntil),
    change(sql`
      insert into ticket_entries (
        player_id, number, entered_at, day, day_count, month_count, game_id, price_cents, points,
        consent_version, drawing_ids, code_ending, partner_origin)
      values (
        ${playerId}, ${number}, ${now}, ${counts.day}, ${counts.dayCount}, ${counts.monthCount}, ${game.id},
        ${ticket.priceCents}, ${points}, ${CONSENT_VERSION}, ${entries.map((entry) => entry.drawingId)},
        ${numbers.code.slice(-ENDING_LENGTH)}, ${caller.partner?.origin ?? null})`),
    remember(idempotency, { answer }, now),
  ]);
  return answer;
}
