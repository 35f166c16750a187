import type { Club } from "#server/platform/club.ts";
import { defineStep, guardedWrite } from "#server/platform/database/guarded-write.ts";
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
import { promotionGames, settleReveals } from "../reveals/index.ts";
import { announceStep } from "../webhooks/index.ts";
import type { EntryFacts, StoredTicket } from "./entry-facts.ts";
import type { TicketHooks } from "./hooks.ts";
import type { TicketEntryRow } from "./tables.ts";
import { ticketSourceKey } from "./ticket-hashes.ts";

/** Raise this whenever the meaning of the sentence beside "Enter ticket" changes. */
const CONSENT_VERSION = 1;
const ENDING_LENGTH = 4;

const claimTicket = defineStep<{ codeHash: Hash; version: number; playerId: number; number: number }>(
  "claim",
  { codeHash: "uuid", version: "integer", playerId: "bigint", number: "integer" },
  `update tickets set entered_by = player_id, entry_number = number, version = tickets.version + 1 from given
  where tickets.code_hash = given.code_hash and tickets.version = given.version returning 1`,
);

const addEntry = defineStep<TicketEntryRow>(
  "record",
  {
    playerId: "bigint",
    number: "integer",
    enteredAt: "timestamptz",
    day: "date",
    dayCount: "integer",
    monthCount: "integer",
    gameId: "integer",
    priceCents: "integer",
    points: "integer",
    consentVersion: "integer",
    drawingIds: "integer[]",
    codeEnding: "text",
    partnerOrigin: "text",
    entryCount: "integer",
    pendingUntil: "timestamptz",
  },
  `insert into ticket_entries
  select player_id, number, entered_at, day, day_count, month_count, game_id, price_cents, points,
    consent_version, drawing_ids, code_ending, partner_origin, entry_count, pending_until
  from given`,
);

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
  hooks: TicketHooks;
  now: Date;
}

/** Works out what the ticket earns, then claims it, posts the points and adds the entries in one write. */
export async function writeEntry(club: Club, accepted: AcceptedEntry): Promise<TicketEntry> {
  const { caller, facts, ticket, game, numbers, codeHash, idempotency, hooks, now } = accepted;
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
  const drawings = (await openDrawings(club, now)).filter((drawing) => drawing.gameIds.includes(game.id));
  const entries = drawings
    .map((drawing) => ({
      promotionId: drawing.id,
      drawingId: drawing.drawingId,
      promotionName: drawing.name,
      count: ticketEntries(ticket.priceCents, drawing),
    }))
    .filter((entry) => entry.count > 0);
  const promotionIds = drawings.map(({ id }) => id);
  const settled = settleReveals(
    club,
    walletAfter(facts, "points", posting.change),
    await promotionGames(club, promotionIds),
    { kind: "ticket", sourceKey: posting.sourceKey, now },
  );
  const collecting = await hooks.entered(club, settled.wallet, { gameId: game.id, sourceKey: posting.sourceKey, now });

  const answer: TicketEntry = {
    points,
    pendingUntil: pendingUntil?.toISOString() ?? null,
    bonus: bonus?.name ?? null,
    game: summaryOf(game),
    entries,
    revealIds: settled.reveals.map(({ id }) => id),
    collections: collecting.collections,
    allowance: ticketAllowance(counts, club.settings.tickets),
    balances: hasScope(caller, "balances") ? balancesOf(collecting.wallet) : null,
  };

  const data = {
    ...{ playerId, entryNumber: number, gameId: game.id, priceCents: ticket.priceCents, points },
    entries: entries.map(({ drawingId, count }) => ({ drawingId, count })),
  };

  await guardedWrite(club, [
    claimTicket({ codeHash, version: ticket.version, playerId, number }),
    postStep(facts, posting),
    ...settled.steps,
    ...collecting.steps,
    ...entrySteps(playerId, posting.sourceKey, entries, now),
    pendingUntil && holdStep(playerId, posting, pendingUntil),
    addEntry({
      playerId,
      number,
      enteredAt: now,
      gameId: game.id,
      priceCents: ticket.priceCents,
      points,
      consentVersion: CONSENT_VERSION,
      drawingIds: entries.map((entry) => entry.drawingId),
      codeEnding: numbers.code.slice(-ENDING_LENGTH),
      partnerOrigin: caller.partner?.origin ?? null,
      entryCount: entries.reduce((sum, entry) => sum + entry.count, 0),
      pendingUntil,
      ...counts,
    }),
    await announceStep(club, { type: "ticket.entered", data }, now),
    remember(idempotency, { answer }, now),
  ]);
  return answer;
}
