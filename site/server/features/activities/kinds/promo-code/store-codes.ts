import { type RawBuilder, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { ImportError, MAX_FAULTS } from "#server/platform/csv/faults.ts";
import { withStagingTable } from "#server/platform/database/staging.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { activityDetails } from "#shared/contracts/activity-records.ts";
import { activityText } from "#shared/i18n/activities.ts";
import { publishedActivities } from "../../activities.ts";
import { type CodeTerms, promoCodeHash } from "./codes.ts";

export interface NewCode extends CodeTerms {
  code: string;
  /** Null for the default activity, where the club has none yet. */
  activityId: number | null;
  line: number;
}

interface StoreOptions {
  replace?: boolean | undefined;
  dryRun?: boolean;
}

type Counts = Record<"added" | "updated" | "unchanged", number>;

const STAGED = "code_hash uuid, activity_id integer, points integer, max_uses integer, expires_on date, line integer";
const termsOf = (table: string): RawBuilder<unknown> =>
  sql.raw(`(${["activity_id", "points", "max_uses", "expires_on"].map((column) => `${table}.${column}`)})`);

/** Lets a new club import codes before it has written any activity. */
export async function defaultActivityId(trx: Trx): Promise<number> {
  const isDefault = sql<boolean>`type = 'promoCode' and setup @> '{"isDefault": true}'`;
  const existing = await trx.selectFrom("activities").select("id").where(isDefault).executeTakeFirst();
  if (existing) return existing.id;
  const [en, es] = [activityText.en.code, activityText.es.code];
  const words = { title: { en: en.title, es: es.title }, summary: { en: en.summary, es: es.summary } };
  const details = activityDetails.parse({ ...words, points: 0, cap: null, listed: false });
  const row = { type: "promoCode", details, setup: { isDefault: true }, state: "published", position: 0 } as const;
  return (await trx.insertInto("activities").values(row).returning("id").executeTakeFirstOrThrow()).id;
}

async function refuseAny(trx: Trx, faults: RawBuilder<unknown>): Promise<void> {
  const { rows } = await sql<{ line: number; cause: string }>`${faults} order by 1 limit ${MAX_FAULTS}`.execute(trx);
  if (rows.length > 0) throw new ImportError(rows.map((fault) => ({ ...fault, column: "code" })));
}

async function merge(trx: Trx, staged: RawBuilder<unknown>, { replace, dryRun }: StoreOptions): Promise<Counts> {
  await sql`select pg_advisory_xact_lock(hashtext('players-club codes'))`.execute(trx);
  const { rows: homeless } = await sql`select from ${staged} where activity_id is null limit 1`.execute(trx);
  if (homeless.length > 0 && !dryRun) {
    await sql`update ${staged} set activity_id = ${await defaultActivityId(trx)} where activity_id is null`.execute(
      trx,
    );
  }

  const firsts = sql`(select distinct on (code_hash) * from ${staged} order by code_hash, line)`;
  await refuseAny(
    trx,
    sql`select later.line, format('this code is also on line %s, with other values.', given.line) as cause
    from ${firsts} as given join ${staged} as later using (code_hash)
    where ${termsOf("later")} is distinct from ${termsOf("given")}`,
  );
  const differs = sql`${termsOf("stored")} is distinct from ${termsOf("given")}`;
  if (!replace) {
    await refuseAny(
      trx,
      sql`select line, 'this code is already stored, with other values. Add --replace to change it.' as cause
      from ${staged} as given join promo_codes as stored using (code_hash) where ${differs}`,
    );
  }

  const { rows } = await sql<Counts>`
    select count(*) filter (where stored.code_hash is null) as added,
      count(*) filter (where stored.code_hash is not null and ${differs}) as updated,
      count(*) filter (where stored.code_hash is not null and not ${differs}) as unchanged
    from ${firsts} as given left join promo_codes as stored using (code_hash)`.execute(trx);
  if (!dryRun) {
    // Uses go uncounted while a code has no limit, so a changed code counts them afresh.
    await sql`
      insert into promo_codes as stored select code_hash, activity_id, points, max_uses, expires_on from ${firsts} as given
      on conflict (code_hash) do update
      set (activity_id, points, max_uses, expires_on) = ${termsOf("excluded")},
        uses = greatest(stored.uses, (select count(*) from promo_code_uses where code_hash = stored.code_hash))
      where ${termsOf("stored")} is distinct from ${termsOf("excluded")}`.execute(trx);
  }
  return rows[0] as Counts;
}

/** Stores any number of codes: all of them, or none. Their text never reaches the database. */
export function storeCodes(club: Club, batches: AsyncIterable<NewCode[]>, options: StoreOptions): Promise<Counts> {
  return withStagingTable(club, STAGED, async (staged) => {
    for await (const codes of batches) {
      const column = (pick: (code: NewCode) => unknown): unknown[] => codes.map(pick);
      await sql`
        insert into ${staged} select * from unnest(
          ${column(({ code }) => promoCodeHash(club, code))}::uuid[], ${column((code) => code.activityId)}::integer[],
          ${column((code) => code.points)}::integer[], ${column((code) => code.maxUses)}::integer[],
          ${column((code) => code.expiresOn)}::date[], ${column((code) => code.line)}::integer[])`.execute(club.db);
    }
    await sql`analyze ${staged}`.execute(club.db);
    const counts = await club.transaction((trx) => merge(trx, staged, options));
    await publishedActivities.changed(club);
    return counts;
  });
}
