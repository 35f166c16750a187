import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { withStagingTable } from "#server/platform/database/staging.ts";
import type { CheckedTicket } from "./check-issued.ts";
import { type LoadCounts, type MergeOptions, mergeTickets } from "./merge-tickets.ts";
import { ticketHashes } from "./ticket-hashes.ts";
import { TicketSets } from "./ticket-sets.ts";

const STAGED_COLUMNS = `
  code_hash uuid, validation_hash uuid, line integer, game_id integer, price_cents integer, expires_on date, set_name text`;

/** An array literal of values that need no quoting, which is several times faster to build than the driver's. */
function bareArray<Item>(items: Item[], pick: (item: Item) => string | number | null | undefined): string {
  return `{${items.map((item) => pick(item) ?? "NULL").join()}}`;
}

/** The tickets as a relation with the staged columns. Their numbers never reach the database. */
function rowsOf(club: Club, tickets: CheckedTicket[], sets: TicketSets): RawBuilder<unknown> {
  for (const ticket of tickets) sets.note(ticket);
  const hashes = tickets.map((ticket) => ticketHashes(club, ticket));
  // unnest fills a shorter array out with nulls.
  const setNames = tickets.some((ticket) => ticket.set) ? tickets.map((ticket) => ticket.set?.name) : [];
  return sql`(
    select * from unnest(
      ${bareArray(hashes, (each) => each.codeHash)}::uuid[], ${bareArray(hashes, (each) => each.validationHash)}::uuid[],
      ${bareArray(tickets, (each) => each.line)}::integer[], ${bareArray(tickets, (each) => each.game)}::integer[],
      ${bareArray(tickets, (each) => each.priceCents)}::integer[], ${bareArray(tickets, (each) => each.expiresOn)}::date[],
      ${setNames}::text[]
    ) as given (code_hash, validation_hash, line, game_id, price_cents, expires_on, set_name))`;
}

/** Stores a list that is already in memory: all of it, or none. */
export function loadTicketList(club: Club, tickets: CheckedTicket[]): Promise<LoadCounts> {
  const sets = new TicketSets();
  return mergeTickets(club, { rows: rowsOf(club, tickets, sets), count: tickets.length, sets }, {});
}

/** Stores any number of tickets: all of them, or none. They are staged first, so that the transaction is short. */
export function loadTicketStream(
  club: Club,
  batches: AsyncIterable<CheckedTicket[]>,
  options: MergeOptions,
): Promise<LoadCounts> {
  return withStagingTable(club, STAGED_COLUMNS, async (staged) => {
    const sets = new TicketSets();
    let count = 0;
    let storing: Promise<unknown> = Promise.resolve();
    for await (const tickets of batches) {
      count += tickets.length;
      const rows = rowsOf(club, tickets, sets);
      // The database stores one batch while this process reads and hashes the next.
      await storing;
      storing = sql`insert into ${staged} ${rows}`.execute(club.db);
      storing.catch(() => {});
    }
    await storing;
    await sql`analyze ${staged} (code_hash, set_name)`.execute(club.db);
    const counts = await mergeTickets(club, { rows: staged, count, sets }, options);
    // Plans that were made while the table was small would now scan all of it.
    await club.execute("analyze tickets (code_hash)");
    return counts;
  });
}
