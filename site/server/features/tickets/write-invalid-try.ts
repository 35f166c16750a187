import type { Club } from "#server/platform/club.ts";
import { defineStep, guardedWrite, type Step } from "#server/platform/database/guarded-write.ts";
import { deliver, type Idempotency, type Outcome, remember } from "#server/platform/idempotency.ts";
import { countFailure, entryLockout } from "#server/platform/lockouts.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { advanceVersion } from "../ledger/index.ts";
import { wrongTryStep } from "../players/index.ts";
import { type EntryFacts, type StoredTicket, ticketLockoutSubject } from "./entry-facts.ts";

/** A validation number has only three digits, so a ticket that many have guessed at answers nobody for a day. */
export function isBlocked(ticket: StoredTicket, now: Date): boolean {
  return ticket.blockedUntil !== null && new Date(ticket.blockedUntil) > now;
}

const storeGuesses = defineStep<{ codeHash: Hash; version: number; guesses: number; blockedUntil: Date | null }>(
  "claim",
  { codeHash: "uuid", version: "integer", guesses: "integer", blockedUntil: "timestamptz" },
  `update tickets set wrong_guesses = guesses, blocked_until = given.blocked_until, version = tickets.version + 1
  from given where tickets.code_hash = given.code_hash and tickets.version = given.version returning 1`,
);

function countGuess(club: Club, ticket: StoredTicket, codeHash: Hash, now: Date): Step {
  const guesses = ticket.wrongGuesses + 1;
  const blockedUntil = guesses >= club.settings.tickets.maxGuessesPerTicket ? new Date(now.getTime() + DAY_MS) : null;
  return storeGuesses({ codeHash, version: ticket.version, guesses: blockedUntil ? 0 : guesses, blockedUntil });
}

/** Commits the count against the player, and against the ticket if there is one, and only then refuses. */
export async function writeInvalidTry(
  club: Club,
  {
    facts,
    codeHash,
    idempotency,
    now,
  }: { facts: EntryFacts; codeHash: Hash; idempotency: Idempotency | null; now: Date },
): Promise<never> {
  const failure = countFailure(ticketLockoutSubject(facts.playerId), facts, entryLockout(club), now);
  const outcome: Outcome<never> = { refusal: "ticket.invalid", facts: failure.facts };
  const { ticket } = facts;

  await guardedWrite(club, [
    ticket && !isBlocked(ticket, now) ? countGuess(club, ticket, codeHash, now) : null,
    advanceVersion(facts),
    failure.step,
    wrongTryStep(facts.playerId, "tickets", now),
    remember(idempotency, outcome, now),
  ]);
  return deliver(outcome);
}
