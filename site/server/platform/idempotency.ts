import { sql } from "kysely";
import type { RefusalFacts, RefusalKey } from "#shared/contracts/refusals.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Club } from "./club.ts";
import { defineStep, type Step, writeIn } from "./database/guarded-write.ts";
import type { Trx } from "./database/tables.ts";
import { pruneDue } from "./prune.ts";
import { refuse } from "./refusal.ts";
import type { Hash } from "./secrets.ts";

/** A call's `Idempotency-Key`, hashed with its caller and its name, and the hash of what it asked. */
export interface Idempotency {
  keyHash: Hash;
  bodyHash: Hash;
}

/** A refusal is remembered only if it counted toward a lock, so that its retry does not count again. */
export type Outcome<Answer> = { answer: Answer } | { refusal: RefusalKey; facts: RefusalFacts };

export interface Earlier<Answer> {
  sameBody: boolean;
  outcome: Outcome<Answer>;
}

/** For a lookup whose key holds an `Idempotency`, or nulls where the call had none. */
export const IDEMPOTENCY_COLUMNS = { keyHash: "uuid", bodyHash: "uuid" };
/** An expression in such a lookup: the `Earlier` record, or null. */
export const EARLIER_OUTCOME = `(
  select json_build_object('sameBody', body_hash = given.body_hash, 'outcome', outcome)
  from idempotency_records where key_hash = given.key_hash)`;

export function deliver<Answer>(outcome: Outcome<Answer>): Answer {
  return "answer" in outcome ? outcome.answer : refuse(outcome.refusal, outcome.facts);
}

export function replay<Answer>(earlier: Earlier<Answer>): Answer {
  return earlier.sameBody ? deliver(earlier.outcome) : refuse("idempotency.mismatch");
}

const addRecord = defineStep<Idempotency & { outcome: Outcome<unknown>; dueAt: Date }>(
  "record",
  { ...IDEMPOTENCY_COLUMNS, outcome: "json", dueAt: "timestamptz" },
  "insert into idempotency_records select key_hash, body_hash, outcome, due_at from given",
);

/** The step that commits the record together with the change. */
export function remember(idempotency: Idempotency | null, outcome: Outcome<unknown>, now: Date): Step | null {
  return idempotency && addRecord({ ...idempotency, outcome, dueAt: new Date(now.getTime() + DAY_MS) });
}

/** A transaction that happens once for a key. A repeat waits for the first, and gets its answer. */
export function onceFor<Answer>(
  club: Club,
  idempotency: Idempotency | null,
  work: (trx: Trx) => Promise<Answer>,
): Promise<Answer> {
  if (!idempotency) return club.transaction(work);
  return club.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${idempotency.keyHash}, 0))`.execute(trx);
    const { rows } = await sql<{ earlier: Earlier<Answer> | null }>`
      select ${sql.raw(EARLIER_OUTCOME)} as earlier
      from (select ${idempotency.keyHash}::uuid, ${idempotency.bodyHash}::uuid) as given (key_hash, body_hash)`.execute(
      trx,
    );
    if (rows[0]?.earlier) return replay(rows[0].earlier);

    const answer = await work(trx);
    await writeIn(trx, [remember(idempotency, { answer }, club.now())]);
    return answer;
  });
}

export function pruneIdempotencyRecords(club: Club): Promise<void> {
  return pruneDue(club.db, "idempotency_records", club.now());
}
