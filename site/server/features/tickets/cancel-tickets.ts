import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { untilUncontended } from "#server/platform/contention.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { type Idempotency, onceFor } from "#server/platform/idempotency.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { TicketNumbers } from "#shared/rules/ticket-code.ts";
import { withdrawEntries } from "../drawings/index.ts";
import { lockWallets, reverseEarning } from "../ledger/index.ts";
import { takeBackReveals } from "../reveals/index.ts";
import type { TicketHooks } from "./hooks.ts";
import { ticketHashes, ticketSourceKey } from "./ticket-hashes.ts";

type Cancellation = Answer<"POST /ticket-cancellations">;

async function cancel(trx: Trx, codeHashes: Hash[], now: Date, hooks: TicketHooks): Promise<Cancellation> {
  const { numAffectedRows } = await sql`
    insert into ticket_cancellations select distinct unnest(${codeHashes}::uuid[]), ${now}::timestamptz order by 1
    on conflict do nothing`.execute(trx);

  // The new version sends back any entry that is under way, to read the cancellation.
  const tickets = await trx
    .updateTable("tickets")
    .set({ version: sql`version + 1` })
    .where("codeHash", "=", sql<Hash>`any(${codeHashes}::uuid[])`)
    .returning([sql<Hash>`replace(code_hash::text, '-', '')`.as("codeHash"), "enteredBy", "entryNumber"])
    .execute();
  const wallets = await lockWallets(
    trx,
    tickets.flatMap((ticket) => ticket.enteredBy ?? []),
  );

  let reversed = 0;
  for (const { codeHash, enteredBy, entryNumber } of tickets) {
    const wallet = enteredBy && wallets.get(enteredBy);
    if (!wallet) continue;
    const entry = await trx
      .updateTable("ticketEntries")
      .set({ reversedAt: now })
      .where("playerId", "=", wallet.playerId)
      .where("number", "=", entryNumber)
      .where("reversedAt", "is", null)
      .returning("drawingIds")
      .executeTakeFirst();
    if (!entry) continue;
    const sourceKey = ticketSourceKey(codeHash);
    const withoutPoints = await reverseEarning(trx, wallet, sourceKey, now);
    const withoutPrizes = await takeBackReveals(trx, withoutPoints, sourceKey, now);
    wallets.set(wallet.playerId, await hooks.cancelled(trx, withoutPrizes, sourceKey, now));
    await withdrawEntries(trx, wallet.playerId, sourceKey, entry.drawingIds);
    reversed++;
  }

  const known = new Set(tickets.map((ticket) => ticket.codeHash));
  const unknown = codeHashes.flatMap((codeHash, place) => (known.has(codeHash) ? [] : [place]));
  return { cancelled: Number(numAffectedRows), reversed, unknown };
}

/** Safe to repeat: a ticket is reversed once. */
export function cancelTickets(
  club: Club,
  tickets: TicketNumbers[],
  idempotency: Idempotency | null,
  hooks: TicketHooks,
): Promise<Cancellation> {
  const codeHashes = tickets.map((ticket) => ticketHashes(club, ticket).codeHash);
  return untilUncontended(() => onceFor(club, idempotency, (trx) => cancel(trx, codeHashes, club.now(), hooks)));
}

/** The same for one ticket that staff have looked up. */
export function cancelStoredTicket(club: Club, codeHash: Hash, hooks: TicketHooks): Promise<Cancellation> {
  return untilUncontended(() => club.transaction((trx) => cancel(trx, [codeHash], club.now(), hooks)));
}
