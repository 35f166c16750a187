import type { Club } from "#server/platform/club.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import { EARLIER_OUTCOME, type Earlier, IDEMPOTENCY_COLUMNS, type Idempotency } from "#server/platform/idempotency.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { Lockout } from "#shared/rules/lockout.ts";
import type { EntryCounts } from "#shared/rules/ticket-allowance.ts";
import { WALLET_COLUMNS, type Wallet } from "../ledger/index.ts";
import type { TicketHashes } from "./ticket-hashes.ts";

export interface StoredTicket {
  validationMatches: boolean;
  version: number;
  gameId: number;
  priceCents: number;
  expiresOn: ClubDay | null;
  wrongGuesses: number;
  /** ISO 8601. */
  blockedUntil: string | null;
  enteredBy: number | null;
  cancelled: boolean;
  setStartsOn: ClubDay | null;
  setEndsOn: ClubDay | null;
}

export interface EntryFacts extends Wallet, Lockout {
  earlier: Earlier<TicketEntry> | null;
  latest: (EntryCounts & { number: number }) | null;
  ticket: StoredTicket | null;
}

export function ticketLockoutSubject(playerId: number): string {
  return `ticket:${playerId}`;
}

const findFacts = defineLookup<{ playerId: number; subject: string } & Partial<TicketHashes & Idempotency>, EntryFacts>(
  { playerId: "bigint", subject: "text", codeHash: "uuid", validationHash: "uuid", ...IDEMPOTENCY_COLUMNS },
  `select ${WALLET_COLUMNS}, coalesce(failed_at, '{}') as "failedAt", locked_until as "lockedUntil",
    ${EARLIER_OUTCOME} as earlier,
    (select to_json(latest) from (
      select number, day, day_count as "dayCount", month_count as "monthCount"
      from ticket_entries where player_id = given.player_id order by number desc limit 1
    ) as latest) as latest,
    (select to_json(ticket) from (
      select validation_hash is not distinct from given.validation_hash as "validationMatches",
        version, game_id as "gameId", price_cents as "priceCents", expires_on as "expiresOn",
        wrong_guesses as "wrongGuesses", blocked_until as "blockedUntil", entered_by as "enteredBy",
        exists (select from ticket_cancellations where code_hash = given.code_hash) as cancelled,
        starts_on as "setStartsOn", ends_on as "setEndsOn"
      from tickets left join ticket_sets on id = set_id where code_hash = given.code_hash
    ) as ticket) as ticket
  from wallets left join lockouts on lockouts.subject = given.subject
  where player_id = given.player_id`,
);

/** Everything that deciding on an entry needs, in one round trip and from one moment. */
export async function readEntryFacts(
  club: Club,
  playerId: number,
  hashes: TicketHashes | null,
  idempotency: Idempotency | null,
): Promise<EntryFacts> {
  const facts = await findFacts(club, { playerId, subject: ticketLockoutSubject(playerId), ...hashes, ...idempotency });
  if (!facts) throw new Error(`Player ${playerId} has no wallet.`);
  return facts;
}
