// Triggers note every movement in the transaction that makes it. Folding deletes those that have committed and adds
// them to the totals, so each counts once, whatever order they commit in.
import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { clubDay } from "#shared/rules/club-time.ts";

const BATCH_SIZE = 20_000;

interface QuarterTotal {
  startsAt: Date;
  series: string;
  subject: string;
  count: number;
  amount: number;
}

/** Days come from the club's own rule, since the database reads some zones' names differently. */
function calendarOf(quarters: Pick<QuarterTotal, "startsAt">[], timeZone: string): RawBuilder<unknown> {
  const starts = [...new Set(quarters.map(({ startsAt }) => startsAt.getTime()))].map((ms) => new Date(ms));
  const days = starts.map((startsAt) => clubDay(startsAt, timeZone));
  return sql`unnest(${starts}::timestamptz[], ${days}::date[]) as calendar (starts_at, day)`;
}

async function cutDaysAgain(trx: Trx, timeZone: string): Promise<void> {
  const { rows } = await sql<{ startsAt: Date }>`select distinct starts_at from report_quarters`.execute(trx);
  await sql`delete from report_days`.execute(trx);
  await sql`
    insert into report_days select series, day, subject, sum(count), sum(amount)
    from report_quarters join ${calendarOf(rows, timeZone)} using (starts_at) group by 1, 2, 3`.execute(trx);
  await sql`update report_zone set time_zone = ${timeZone}`.execute(trx);
}

/** Takes a batch of movements. A player's earliest entry, in a promotion and in any, also counts them as reached. */
async function takeMovements(trx: Trx): Promise<(QuarterTotal & { taken: number })[]> {
  const { rows } = await sql<QuarterTotal & { taken: number }>`
    with taken as (
      delete from report_movements where ctid = any (array(select ctid from report_movements limit ${BATCH_SIZE}))
      returning *
    ), firsts as materialized (
      select *, (
        select first_entered_at from promotion_entrants
        where promotion_id = subject::integer and player_id = entered.player_id
      ) as known_at
      from (
        select coalesce(subject, '0') as subject, player_id, min(occurred_at) as occurred_at from taken
        where series = 'entries' and amount > 0 group by player_id, rollup (taken.subject)
      ) as entered
    ), earlier as (
      select *, case subject when '0' then 'reachedByAny' else 'reached' end as series
      from firsts where known_at is null or occurred_at < known_at
    ), noted as (
      insert into promotion_entrants select subject::integer, player_id, occurred_at from earlier
      on conflict (promotion_id, player_id) do update set first_entered_at = excluded.first_entered_at
    )
    select date_bin('15 minutes', occurred_at, '2000-01-01 00:00Z') as starts_at, series, subject,
      sum(count)::bigint as count, sum(amount)::bigint as amount, (select count(*) from taken) as taken
    from (
      select occurred_at, series, subject, count, amount from taken
      union all select occurred_at, series, subject, 1, 0 from earlier
      union all select known_at, series, subject, -1, 0 from earlier where known_at is not null
    ) as movements
    group by 1, 2, 3`.execute(trx);
  return rows;
}

/** Returns whether that was the last of them. */
async function foldBatch(trx: Trx, timeZone: string): Promise<boolean> {
  const moved = await takeMovements(trx);
  if (moved.length === 0) return true;
  const column = (name: keyof QuarterTotal): unknown[] => moved.map((row) => row[name]);
  const add = sql`do update set count = total.count + excluded.count, amount = total.amount + excluded.amount`;
  await sql`
    with moved (starts_at, series, subject, count, amount) as (
      select * from unnest(
        ${column("startsAt")}::timestamptz[], ${column("series")}::text[], ${column("subject")}::text[],
        ${column("count")}::bigint[], ${column("amount")}::bigint[])
    ), quarters as (
      insert into report_quarters as total select * from moved on conflict (starts_at, series, subject) ${add}
    )
    insert into report_days as total select series, day, subject, sum(count), sum(amount)
    from moved join ${calendarOf(moved, timeZone)} using (starts_at) group by 1, 2, 3
    on conflict (series, day, subject) ${add}`.execute(trx);
  return (moved[0]?.taken ?? 0) < BATCH_SIZE;
}

/** Brings `report_days` up to this moment, in the club's present zone, and holds it still while `read` runs. */
export async function withTotals<Result>(club: Club, read: (trx: Trx) => Promise<Result>): Promise<Result> {
  const { timeZone } = club.settings;
  for (;;) {
    const done = await club.transaction(async (trx) => {
      const { rows } = await sql<{ timeZone: string }>`
        select time_zone, set_config('jit', 'off', true) from report_zone for update`.execute(trx);
      if (rows[0]?.timeZone !== timeZone) await cutDaysAgain(trx, timeZone);
      return (await foldBatch(trx, timeZone)) ? { result: await read(trx) } : null;
    });
    if (done) return done.result;
  }
}

/** Leaves a reader no more to fold than what has happened since the last sweep. */
export function foldReports(club: Club): Promise<void> {
  return withTotals(club, async () => {});
}
