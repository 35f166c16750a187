import type { Database } from "./database.ts";

/** For start-up work of several transactions, which nodes that start together must not do at once. */
export async function oneNodeAtATime<Result>(
  { engine }: Database,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  // The embedded database has one node, and no connection to spare.
  if (engine.embedded) return work();
  const turn = await engine.pool.connect();
  try {
    await turn.query("begin");
    await turn.query("select pg_advisory_xact_lock(hashtext($1))", [`players-club ${name}`]);
    return await work();
  } finally {
    // Closing the connection releases the lock.
    turn.release(true);
  }
}
