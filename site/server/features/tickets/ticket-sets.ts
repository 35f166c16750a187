import { sql } from "kysely";
import { ImportError, quoted } from "#server/platform/csv/faults.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { CheckedTicket } from "./check-issued.ts";

const MAX_SETS = 100_000;

/** The sets that one file or feed call names. Any one of a set's tickets may give its dates. */
export class TicketSets {
  readonly #sets = new Map<
    string,
    { name: string; starts_on: ClubDay | null; ends_on: ClubDay | null; line: number }
  >();

  note({ set, line }: CheckedTicket): void {
    if (!set) return;
    const { name, startsOn = null, endsOn = null } = set;
    const known = this.#sets.get(name) ?? { name, starts_on: null, ends_on: null, line };
    known.starts_on ??= startsOn;
    known.ends_on ??= endsOn;
    if ((startsOn && startsOn !== known.starts_on) || (endsOn && endsOn !== known.ends_on)) {
      throw new ImportError([
        { line, column: "set", cause: `an earlier ticket gave set ${quoted(name)} other dates.` },
      ]);
    }
    if (this.#sets.set(name, known).size > MAX_SETS) {
      throw new ImportError([{ line, column: "set", cause: `one file may name at most ${MAX_SETS} sets.` }]);
    }
  }

  /** Dates that are given replace a stored set's, which is how a set is extended. */
  async save(trx: Trx): Promise<void> {
    if (this.#sets.size === 0) return;
    await sql`
      insert into ticket_sets (name, starts_on, ends_on)
      select * from json_to_recordset(${JSON.stringify([...this.#sets.values()])}) as given (name text, starts_on date, ends_on date)
      order by name
      on conflict (name) do update set
        starts_on = coalesce(excluded.starts_on, ticket_sets.starts_on),
        ends_on = coalesce(excluded.ends_on, ticket_sets.ends_on)`.execute(trx);
  }
}
