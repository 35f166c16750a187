import { isDeepStrictEqual } from "node:util";
import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { CodeBatchRecord } from "#shared/contracts/code-batch-record.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { readableCode } from "#shared/rules/readable-code.ts";
import { publishedActivities } from "../../activities.ts";
import { promoCodeHash } from "./codes.ts";
import { defaultActivityId } from "./store-codes.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    codeBatches: {
      id: Generated<number>;
      name: string;
      activityId: number;
      points: number;
      expiresOn: ClubDay | null;
      count: number;
      sealedCode: string | null;
      maxUses: number | null;
    };
  }
}

const CODES_A_STATEMENT = 5000;

export interface CodeBatch {
  id: number;
  record: CodeBatchRecord;
}

/** Worked out from the club's key each time, so that a copy of the database holds no code that can be redeemed. */
export function* codesOfBatch(club: Club, { id, record: { codes } }: CodeBatch): Generator<string[]> {
  if (codes.kind === "shared") return void (yield [codes.code]);
  for (let first = 0; first < codes.count; first += CODES_A_STATEMENT) {
    const length = Math.min(CODES_A_STATEMENT, codes.count - first);
    yield Array.from({ length }, (_, place) => readableCode(club.keyedHash("batch code", `${id} ${first + place}`)));
  }
}

export async function addCodeBatch(club: Club, record: CodeBatchRecord): Promise<number> {
  const { name, points, expiresOn, codes } = record;
  const made =
    codes.kind === "shared"
      ? { count: 1, sealedCode: club.seal(codes.code), maxUses: codes.maxUses }
      : { count: codes.count, maxUses: 1 };
  const batchId = await club.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('players-club codes'))`.execute(trx);
    const activityId = record.activityId ?? (await defaultActivityId(trx));
    const activity = await trx.selectFrom("activities").select("type").where("id", "=", activityId).executeTakeFirst();
    if (activity?.type !== "promoCode")
      refuse("request.invalid", { field: "activityId", detail: "Must be a promo code activity" });
    const { id } = await trx
      .insertInto("codeBatches")
      .values({ name, activityId, points, expiresOn, ...made })
      .returning("id")
      .executeTakeFirstOrThrow();
    for (const some of codesOfBatch(club, { id, record })) {
      const { numAffectedRows } = await sql`
        insert into promo_codes (code_hash, activity_id, points, max_uses, expires_on, batch_id)
        select hash, activity_id, points, max_uses, expires_on, id
        from code_batches, unnest(${some.map((code) => promoCodeHash(club, code))}::uuid[]) as hash where id = ${id}
        on conflict do nothing`.execute(trx);
      if (numAffectedRows !== BigInt(some.length))
        refuse("request.invalid", { field: "codes.code", detail: "The club already has this code" });
    }
    return id;
  });
  await publishedActivities.changed(club);
  return batchId;
}

/** The codes may be in print by now, so they stay as they are. A past expiry is what stops them. */
export async function changeCodeBatch(
  club: Club,
  { id, record: before }: CodeBatch,
  record: CodeBatchRecord,
): Promise<void> {
  for (const field of ["codes", "activityId"] as const) {
    if (!isDeepStrictEqual(before[field], record[field]))
      refuse("request.invalid", { field, detail: "Cannot change. Duplicate this record instead" });
  }
  const { name, points, expiresOn } = record;
  await club.transaction(async (trx) => {
    await trx.updateTable("codeBatches").set({ name, points, expiresOn }).where("id", "=", id).execute();
    await sql`update promo_codes set points = ${points}, expires_on = ${expiresOn} where batch_id = ${id}`.execute(trx);
  });
}

/** Newest first, each with how often its codes have been redeemed. */
export async function listCodeBatches(club: Club): Promise<(CodeBatch & { count: number; used: number })[]> {
  // A code with no limit keeps no count of its uses.
  const used = sql<number>`case when max_uses is null
    then (select count(*) from promo_codes join promo_code_uses using (code_hash) where batch_id = code_batches.id)
    else (select coalesce(sum(uses), 0) from promo_codes where batch_id = code_batches.id and uses > 0) end`;
  const rows = await club.db
    .selectFrom("codeBatches")
    .selectAll()
    .select(used.as("used"))
    .orderBy("id", "desc")
    .execute();
  return rows.map(({ id, count, used, sealedCode, maxUses, ...terms }) => {
    const codes = sealedCode
      ? ({ kind: "shared", code: club.unseal(sealedCode), maxUses } as const)
      : ({ kind: "single", count } as const);
    return { id, count, used, record: { ...terms, codes } };
  });
}
