import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { GUESSING_DAYS, type GuessKind } from "#shared/rules/suspicions.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    wrongTries: { playerId: number; kind: GuessKind; count: number; since: Date; isExamined: boolean; dueAt: Date };
  }
}

const addTry = defineStep<Omit<Tables["wrongTries"], "count" | "isExamined">>(
  "record",
  { playerId: "bigint", kind: "text", since: "timestamptz", dueAt: "timestamptz" },
  `insert into wrong_tries select player_id, kind, 1, since, false, due_at from given
  on conflict (player_id, kind) do update set count = wrong_tries.count + 1, is_examined = false`,
);

/** Counts a wrong number for the support desk, which looks for guessing too slow to be locked out. */
export function wrongTryStep(playerId: number, kind: GuessKind, now: Date): Step {
  return addTry({ playerId, kind, since: now, dueAt: new Date(now.getTime() + GUESSING_DAYS * DAY_MS) });
}
