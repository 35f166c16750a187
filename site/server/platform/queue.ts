import { fromKysely, type Job, type JobResult, PgBoss, type QueueOptions } from "pg-boss";
import type { Database } from "./database/database.ts";
import { oneNodeAtATime } from "./database/one-node-at-a-time.ts";
import type { Trx } from "./database/tables.ts";
import { type Events, publish } from "./events.ts";
import { keepFailedJob } from "./failed-jobs.ts";
import type { Log } from "./log.ts";
import type { Secrets } from "./secrets.ts";

/** What each queue's jobs carry. The feature that works a queue adds it here, and to `QUEUES`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Jobs {}

/** A failed job is tried again after 2 to 4 seconds, then less often, down to every 5 minutes, for over a month. */
const PERSISTENT: QueueOptions = {
  retryLimit: 10_000,
  retryDelay: 2,
  retryBackoff: true,
  retryDelayMax: 300,
  // Otherwise the jobs that a node held when it died would wait a quarter of an hour.
  heartbeatSeconds: 60,
  retentionSeconds: 45 * 86_400,
  deleteAfterSeconds: 3600,
};

const QUEUES: Record<keyof Jobs | "sweep", QueueOptions> = {
  sweep: { retryLimit: 0, deleteAfterSeconds: 3600 },
  mail: PERSISTENT,
  linkRequests: PERSISTENT,
};

const INSERT_BATCH = 1000;
const WORK_BATCH = 20;

/** Thrown by a job that trying again cannot mend. */
export class HopelessJob extends Error {}

export interface Queue {
  boss: PgBoss;
  /** The jobs commit with the transaction, and are stored encrypted. A few go ahead of a bulk. */
  add<Name extends keyof Jobs>(trx: Trx, name: Name, jobs: Jobs[Name][]): Promise<void>;
  /** Takes this node's share of a queue, until the queue is stopped. */
  work<Name extends keyof Jobs>(name: Name, perform: (job: Jobs[Name], id: string) => Promise<void>): Promise<void>;
}

export async function startBoss(database: Database, log: Log, options?: { supervise: boolean }): Promise<PgBoss> {
  const boss = new PgBoss({
    ...options,
    db: { executeSql: database.execute },
    backend: database.engine.embedded ? "pglite" : "postgres",
    // Deadlines are rows that the sweep finds, never schedules: those would not follow the club's clock.
    schedule: false,
    registerInstance: false,
  });
  boss.on("error", (err) => log.error({ err }, "the job queue failed"));
  // pg-boss creates its schema before it takes its own lock.
  await oneNodeAtATime(database, "queue", async () => {
    await boss.start();
    for (const [name, options] of Object.entries(QUEUES)) {
      await boss.createQueue(name, options);
      // pg-boss looks a queue up on first use, on a connection of its own, which a transaction cannot wait for.
      await boss.insert(name, []);
    }
  });
  return boss;
}

/** Every process can add jobs, a command too. Only a server works them. */
export async function openQueue(database: Database, secrets: Secrets, events: Events, log: Log): Promise<Queue> {
  const boss = await startBoss(database, log);
  return {
    boss,
    async add(trx, name, jobs) {
      const priority = jobs.length > WORK_BATCH ? 0 : 1;
      for (let start = 0; start < jobs.length; start += INSERT_BATCH) {
        const batch = jobs
          .slice(start, start + INSERT_BATCH)
          .map((job) => ({ priority, data: { sealed: secrets.seal(JSON.stringify(job)) } }));
        await boss.insert(name, batch, { db: fromKysely(trx) });
      }
      if (jobs.length > 0) await publish(trx, `jobs:${name}`);
    },
    async work(name, perform) {
      async function settle({ id, data, retryCount }: Job<unknown>): Promise<JobResult> {
        const { sealed } = data as { sealed: string };
        try {
          await perform(JSON.parse(secrets.unseal(sealed)), id);
          return { id, status: "completed" };
        } catch (err) {
          const { message } = err as Error;
          const isHopeless = err instanceof HopelessJob || retryCount >= (QUEUES[name].retryLimit ?? Infinity);
          if (isHopeless) await keepFailedJob(database.db, { id, queue: name, sealed, message });
          log.warn({ err, queue: name, job: id }, isHopeless ? "a job failed for good" : "a job will be tried again");
          return { id, status: isHopeless ? "deadletter" : "failed", output: { message } };
        }
      }
      const options = { batchSize: WORK_BATCH, burstWhenBatchFull: true, perJobResults: true } as const;
      const worker = await boss.work(name, options, (jobs) => Promise.all(jobs.map(settle)));
      events.subscribe(`jobs:${name}`, () => boss.notifyWorker(worker));
    },
  };
}
