import { CompiledQuery } from "kysely";
import type { Database } from "./database.ts";
import { gather } from "./gather.ts";
import { type ColumnTypes, givenRows } from "./given-rows.ts";
import type { Trx } from "./tables.ts";

/**
 * The order in which a write's steps run, and so lock. Until `record`, a step is a guard: it must
 * return one row for each row given, or else the facts have changed and the whole write is abandoned.
 */
const PHASES = ["claim", "wallet", "check", "stock", "record"] as const;

interface StepDefinition {
  /** Sorts by phase. */
  name: string;
  isGuard: boolean;
  columns: Record<string, string>;
  statement: string;
}

/** One part of a busy call's single write. */
export interface Step {
  definition: StepDefinition;
  row: object;
}

let definitionCount = 0;

/** The statement finds the step's values in the relation `given`, which may hold many calls' rows. */
export function defineStep<Row extends object>(
  phase: (typeof PHASES)[number],
  columns: ColumnTypes<Row>,
  statement: string,
): (row: Row) => Step {
  const definition = {
    name: `step${PHASES.indexOf(phase)}_${definitionCount++}`,
    isGuard: phase !== "record",
    columns,
    statement,
  };
  return (row) => ({ definition, row });
}

/** Lasts for this one statement, and comes before the guards, which are what take locks. */
const GIVE_UP_ON_LOCKS = "set_config('lock_timeout', '200ms', true)";

const texts = new Map<string, string>();

function textOf(definitions: StepDefinition[], mayWait: boolean): string {
  const statements = definitions.map(
    ({ name, columns, statement }, place) =>
      `${name} as (with given as (${givenRows(columns, `$${place + 1}`)}) ${statement})`,
  );
  // PostgreSQL runs a WITH query when it is first read, and those that nothing reads last.
  const guards = definitions.flatMap(({ name, isGuard }, place) =>
    isGuard ? `require_unchanged((select count(*) from ${name}) = json_array_length($${place + 1}))` : [],
  );
  return `with ${statements.join(",\n")} select ${(mayWait ? guards : [GIVE_UP_ON_LOCKS, ...guards]).join(", ")}`;
}

function compose(steps: (Step | null)[], mayWait = true): [text: string, values: string[]] {
  const groups = [
    ...Map.groupBy(
      steps.filter((step) => step !== null),
      (step) => step.definition,
    ),
  ];
  groups.sort(([first], [second]) => (first.name < second.name ? -1 : 1));
  const key = [mayWait, ...groups.map(([{ name }]) => name)].join();
  const text =
    texts.get(key) ??
    textOf(
      groups.map(([definition]) => definition),
      mayWait,
    );
  texts.set(key, text);
  return [text, groups.map(([, group]) => JSON.stringify(group.map((step) => step.row)))];
}

/** Makes all the steps as one statement: atomic, and in one round trip. Use inside `untilUncontended`. */
export const guardedWrite: (database: Database, steps: (Step | null)[]) => Promise<void> = gather(
  (database, writes: (Step | null)[][], mayWait) =>
    database.prepared<void>(...compose(writes.flat(), mayWait)).then(() => []),
);

/** The same steps, as part of a quieter use case's transaction. */
export async function writeIn(trx: Trx, steps: (Step | null)[]): Promise<void> {
  if (steps.some(Boolean)) await trx.executeQuery(CompiledQuery.raw(...compose(steps)));
}
