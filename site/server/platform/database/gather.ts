import type { Database } from "./database.ts";

const MAX_BATCH = 100;
/** One being answered while the next gathers. The second keeps one slow statement from stopping everybody. */
const MAX_UNDER_WAY = 2;
const LOCK_NOT_AVAILABLE = "55P03";

interface Line<Item, Result> {
  waiting: (PromiseWithResolvers<Result> & { item: Item })[];
  underWay: number;
  isScheduled: boolean;
}

/**
 * Lets calls that arrive together share one statement, since round trips and commits are most of
 * their cost. Nothing waits for company: an idle node sends each item at the end of the turn.
 * `run` must be all or nothing. If a batch fails, each item is run alone and gets its own outcome.
 * Others are in line behind a run until `mayWait`, so before that it should give up on a row that stays locked.
 */
export function gather<Item, Result>(
  run: (database: Database, items: Item[], mayWait: boolean) => Promise<Result[]>,
): (database: Database, item: Item) => Promise<Result> {
  const lines = new WeakMap<Database, Line<Item, Result>>();

  async function settle(database: Database, batch: Line<Item, Result>["waiting"], mayWait = false): Promise<void> {
    try {
      const results = await run(
        database,
        batch.map(({ item }) => item),
        mayWait,
      );
      for (const [place, { resolve }] of batch.entries()) resolve(results[place] as Result);
    } catch (error) {
      const gaveUp = !mayWait && (error as { code?: string }).code === LOCK_NOT_AVAILABLE;
      if (batch.length === 1 && !gaveUp) batch[0]?.reject(error);
      else for (const each of batch) void settle(database, [each], true);
    }
  }

  function schedule(database: Database, line: Line<Item, Result>): void {
    if (line.isScheduled || line.waiting.length === 0 || line.underWay >= MAX_UNDER_WAY) return;
    line.isScheduled = true;
    setImmediate(async () => {
      line.isScheduled = false;
      line.underWay++;
      await settle(database, line.waiting.splice(0, MAX_BATCH));
      line.underWay--;
      schedule(database, line);
    });
  }

  return (database, item) => {
    const line = lines.get(database) ?? { waiting: [], underWay: 0, isScheduled: false };
    lines.set(database, line);
    const outcome = Promise.withResolvers<Result>();
    line.waiting.push({ ...outcome, item });
    schedule(database, line);
    return outcome.promise;
  };
}
