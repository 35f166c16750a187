import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { untilUncontended } from "#server/platform/contention.ts";
import { ImportError, MAX_FAULTS } from "#server/platform/csv/faults.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { TicketSets } from "./ticket-sets.ts";

export interface LoadCounts {
  added: number;
  updated: number;
  unchanged: number;
}

export interface MergeOptions {
  /** Corrects stored tickets that differ, unless a player has entered them. */
  replace?: boolean | undefined;
  dryRun?: boolean | undefined;
}

interface Load {
  rows: RawBuilder<unknown>;
  count: number;
  sets: TicketSets;
}

const UNIQUE_VIOLATION = "23505";

/** The first member in which two aliases of a ticket differ, or null. */
function difference(first: string, second: string): RawBuilder<string | null> {
  const members = {
    game: "game_id",
    validationCode: "validation_hash",
    priceCents: "price_cents",
    expiresOn: "expires_on",
    set: "set_id",
  };
  const cases = Object.entries(members).map(
    ([member, column]) => `when ${first}.${column} is distinct from ${second}.${column} then '${member}'`,
  );
  return sql.raw(`(case ${cases.join(" ")} end)`);
}

/** Names the rows that contradict an earlier row or a stored ticket. */
async function refuseConflicts(trx: Trx, given: RawBuilder<unknown>, replace: boolean): Promise<void> {
  const { rows } = await sql<{ line: number; member: string; rival: "earlier" | "entered" | "stored" }>`
    with given as not materialized ${given}, repeated as (
      select distinct on (code_hash) * from given
      where code_hash in (select code_hash from given group by code_hash having count(*) > 1)
      order by code_hash, line
    )
    select given.line, ${difference("given", "repeated")} as member, 'earlier' as rival
    from given join repeated using (code_hash) where ${difference("given", "repeated")} is not null
    union all
    select line, ${difference("given", "tickets")}, case when entered_by is null then 'stored' else 'entered' end
    from given join tickets using (code_hash)
    where ${difference("given", "tickets")} is not null and (entered_by is not null or not ${replace})
    order by line limit ${MAX_FAULTS}`.execute(trx);

  const causes = {
    earlier:
      "the same ticket number comes earlier with another value here. If a spreadsheet has rounded long numbers, export them as text.",
    entered: "a player has entered this ticket, so its stored value cannot change.",
    stored: "this ticket is already stored with another value. `import tickets --replace` corrects stored tickets.",
  };
  if (rows.length > 0)
    throw new ImportError(rows.map(({ line, member, rival }) => ({ line, column: member, cause: causes[rival] })));
}

async function merge(trx: Trx, { rows, count, sets }: Load, replace: boolean): Promise<LoadCounts> {
  await sets.save(trx);
  await sql`set local work_mem = '64MB'; set local jit = off`.execute(trx);
  const given = sql`(select given.*, ticket_sets.id as set_id from ${rows} as given left join ticket_sets on name = set_name)`;

  // In order, so that the index is filled page by page and two loads cannot deadlock.
  const inserted = await sql`
    insert into tickets (code_hash, validation_hash, game_id, price_cents, set_id, expires_on)
    select distinct on (code_hash) code_hash, validation_hash, game_id, price_cents, set_id, expires_on
    from ${given} as given where not exists (select from tickets where code_hash = given.code_hash)
    order by code_hash`.execute(trx);
  const added = Number(inserted.numAffectedRows);
  if (added === count) return { added, updated: 0, unchanged: 0 };

  await refuseConflicts(trx, given, replace);
  if (!replace) return { added, updated: 0, unchanged: count - added };

  const replaced = await sql`
    update tickets set version = version + 1, validation_hash = given.validation_hash, game_id = given.game_id,
      price_cents = given.price_cents, set_id = given.set_id, expires_on = given.expires_on
    from ${given} as given
    where tickets.code_hash = given.code_hash and entered_by is null and ${difference("given", "tickets")} is not null`.execute(
    trx,
  );
  const updated = Number(replaced.numAffectedRows);
  return { added, updated, unchanged: count - added - updated };
}

/** Adds the new tickets in one transaction. One that is already stored, with the same values, changes nothing. */
export function mergeTickets(
  club: Club,
  load: Load,
  { replace = false, dryRun = false }: MergeOptions,
): Promise<LoadCounts> {
  return untilUncontended(
    () =>
      club.transaction(async (trx) => {
        await sql`savepoint before_merge`.execute(trx);
        const counts = await merge(trx, load, replace);
        if (dryRun) await sql`rollback to before_merge`.execute(trx);
        return counts;
      }),
    // Another load stored one of these tickets meanwhile.
    [UNIQUE_VIOLATION],
  );
}
