import { type RawBuilder, sql } from "kysely";
import type { Database } from "./database.ts";

/** One part of a busy call's single write. */
export interface Step {
  role: "call" | "guard" | "change";
  sql: RawBuilder<unknown>;
}

/** A function call. Calls and guards run in the order given, which is the order in which they lock. */
export const call = (expression: RawBuilder<unknown>): Step => ({ role: "call", sql: expression });
/** An update that must find its row, or else the facts have changed and the whole write is abandoned. */
export const guard = (update: RawBuilder<unknown>): Step => ({ role: "guard", sql: update });
/** A statement that cannot clash once the calls and guards have passed. It runs after them. */
export const change = (statement: RawBuilder<unknown>): Step => ({ role: "change", sql: statement });

/** Makes all the steps as one statement: atomic, and in one round trip. Use inside `untilUncontended`. */
export async function guardedWrite(database: Database, steps: (Step | null)[]): Promise<void> {
  const statements: RawBuilder<unknown>[] = [];
  const inOrder: RawBuilder<unknown>[] = [];
  for (const step of steps) {
    if (!step) continue;
    if (step.role === "call") {
      inOrder.push(step.sql);
      continue;
    }
    const name = sql.raw(`step${statements.length}`);
    statements.push(sql`${name} as (${step.sql} returning 1)`);
    if (step.role === "guard") inOrder.push(sql`require_unchanged(exists (select from ${name}))`);
  }
  const prefix = statements.length > 0 ? sql`with ${sql.join(statements)}` : sql``;
  await database.prepared(sql`${prefix} select ${sql.join(inOrder)}`);
}
