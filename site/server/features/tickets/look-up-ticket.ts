import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { FoundTicket } from "#shared/contracts/desk-tickets.ts";
import { normaliseTicket, TICKET_KINDS } from "#shared/rules/ticket-code.ts";
import { ticketHashes } from "./ticket-hashes.ts";

type Instants = "blockedUntil" | "enteredAt" | "cancelledAt";
type Row = Omit<FoundTicket, Instants> & Record<Instants, Date | null>;

async function describeTickets(club: Club, hashes: Hash[]): Promise<FoundTicket[]> {
  const { rows } = await sql<Row>`
    select replace(code_hash::text, '-', '') as id, tickets.game_id, games.name as game_name, tickets.price_cents,
      expires_on, wrong_guesses, case when blocked_until > ${club.now()} then blocked_until end as blocked_until,
      cancelled_at, entered_by as player_id, entered_at, points
    from tickets join games on games.id = tickets.game_id
    left join ticket_cancellations using (code_hash)
    left join ticket_entries on player_id = entered_by and number = entry_number
    where code_hash = any(${hashes}::uuid[])`.execute(club.db);
  return rows.map((row) => ({
    ...row,
    blockedUntil: row.blockedUntil?.toISOString() ?? null,
    enteredAt: row.enteredAt?.toISOString() ?? null,
    cancelledAt: row.cancelledAt?.toISOString() ?? null,
  }));
}

/**
 * For staff: the tickets of any kind that have this number. It never says whether a validation number is right,
 * or the desk would be a place to guess at one without limit.
 */
export function lookUpTicket(
  club: Club,
  typed: { code: string; validationCode?: string | undefined },
): Promise<FoundTicket[]> {
  const hashes = TICKET_KINDS.map((kind) => ticketHashes(club, normaliseTicket({ ...typed, kind })).codeHash);
  return describeTickets(club, hashes);
}

export async function readTicket(club: Club, codeHash: Hash): Promise<FoundTicket> {
  return (await describeTickets(club, [codeHash]))[0] ?? refuse("request.notFound");
}

/** Lets a ticket that was guessed at too often be entered again. */
export async function unblockTicket(club: Club, codeHash: Hash): Promise<void> {
  await sql`
    update tickets set wrong_guesses = 0, blocked_until = null, version = version + 1
    where code_hash = ${codeHash}`.execute(club.db);
}
