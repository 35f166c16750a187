import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { type Earlier, earlierOutcome, type Idempotency } from "#server/platform/idempotency.ts";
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

export function lockoutSubject(playerId: number): string {
  return `ticket:${playerId}`;
}

/** Everything that deciding on an entry needs, in one round trip and from one moment. */
export async function readEntryFacts(
  club: Club,
  playerId: number,
  hashes: TicketHashes | null,
  idempotency: Idempotency | null,
): Promise<EntryFacts> {
  const [facts] = await club.prepared<EntryFacts>(sql`
    select ${WALLET_COLUMNS}, coalesce(failed_at, '{}') as "failedAt", locked_until as "lockedUntil",
      ${earlierOutcome(idempotency)} as earlier,
      (select to_json(latest) from (
        select number, day, day_count as "dayCount", month_count as "monthCount"
        from ticket_entries where player_id = ${playerId} order by number desc limit 1
      ) as latest) as latest,
      (select to_json(ticket) from (
        select validation_hash is not distinct from ${hashes?.validationHash ?? null} as "validationMatches",
          version, game_id as "gameId", price_cents as "priceCents", expires_on as "expiresOn",
          wrong_guesses as "wrongGuesses", blocked_until as "blockedUntil", entered_by as "enteredBy",
          exists (select from ticket_cancellations where code_hash = tickets.code_hash) as cancelled,
          (select starts_on from ticket_sets where id = set_id) as "setStartsOn",
          (select ends_on from ticket_sets where id = set_id) as "setEndsOn"
        from tickets where code_hash = ${hashes?.codeHash ?? null}
      ) as ticket) as ticket
    from wallets left join lockouts on subject = ${lockoutSubject(playerId)}
    where player_id = ${playerId}`);
  if (!facts) throw new Error(`Player ${playerId} has no wallet.`);
  return facts;
}
