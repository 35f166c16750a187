import { type RawBuilder, sql } from "kysely";
import type { RefusalFacts, RefusalKey } from "#shared/contracts/refusals.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Club } from "./club.ts";
import { change, type Step } from "./database/guarded-write.ts";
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

/** An expression for a busy call's one read: the `Earlier` record, or null. */
export function earlierOutcome<Answer>(idempotency: Idempotency | null): RawBuilder<Earlier<Answer> | null> {
  return sql`(
    select json_build_object('sameBody', body_hash = ${idempotency?.bodyHash ?? null}::uuid, 'outcome', outcome)
    from idempotency_records where key_hash = ${idempotency?.keyHash ?? null})`;
}

export function deliver<Answer>(outcome: Outcome<Answer>): Answer {
  return "answer" in outcome ? outcome.answer : refuse(outcome.refusal, outcome.facts);
}

export function replay<Answer>(earlier: Earlier<Answer>): Answer {
  return earlier.sameBody ? deliver(earlier.outcome) : refuse("idempotency.mismatch");
}

/** The step that commits the record together with the change. */
export function remember(idempotency: Idempotency | null, outcome: Outcome<unknown>, now: Date): Step | null {
  if (!idempotency) return null;
  const dueAt = new Date(now.getTime() + DAY_MS);
  return change(sql`
    insert into idempotency_records (key_hash, body_hash, outcome, due_at)
    values (${idempotency.keyHash}, ${idempotency.bodyHash}, ${JSON.stringify(outcome)}, ${dueAt})`);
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
    const { rows } = await sql<{
      earlier: Earlier<Answer> | null;
    }>`select ${earlierOutcome(idempotency)} as earlier`.execute(trx);
    if (rows[0]?.earlier) return replay(rows[0].earlier);

    const answer = await work(trx);
    await remember(idempotency, { answer }, club.now())?.sql.execute(trx);
    return answer;
  });
}

export function pruneIdempotencyRecords(club: Club): Promise<void> {
  return pruneDue(club.db, "idempotency_records", club.now());
}
