import { sql } from "kysely";
import { DAY_MS } from "#shared/rules/club-time.ts";
import type { Club } from "./club.ts";
import type { Db, Tables } from "./database/tables.ts";
import { pruneDue } from "./prune.ts";
import type { Jobs } from "./queue.ts";
import { refuse } from "./refusal.ts";

interface FailedJob {
  id: string;
  queue: keyof Jobs;
  /** What it carried, still encrypted. */
  sealed: string;
  message: string;
}

declare module "./database/tables.ts" {
  interface Tables {
    failedJobs: FailedJob & { failedAt: Date; dueAt: Date };
  }
}

const KEPT_DAYS = 30;

/** Keeps a job that the queue has given up on, so that staff can mend the cause and try it again. */
export async function keepFailedJob(db: Db, job: FailedJob): Promise<void> {
  const failedAt = new Date();
  await db
    .insertInto("failedJobs")
    .values({ ...job, failedAt, dueAt: new Date(failedAt.getTime() + KEPT_DAYS * DAY_MS) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function take(db: Db, id: string): Promise<Tables["failedJobs"]> {
  const job = await db.deleteFrom("failedJobs").where("id", "=", id).returningAll().executeTakeFirst();
  return job ?? refuse("desk.notWaiting");
}

export function retryFailedJob(club: Club, id: string): Promise<void> {
  return club.transaction(async (trx) => {
    const { queue, sealed } = await take(trx, id);
    await club.queue.add(trx, queue, [JSON.parse(club.unseal(sealed))]);
  });
}

export async function discardFailedJob(club: Club, id: string): Promise<void> {
  await take(club.db, id);
}

/** The queues whose jobs are failing and will be tried again unaided, as when the mail server is away. */
export async function strugglingQueues(db: Db): Promise<{ queue: string; count: number; message: string }[]> {
  const { rows } = await sql<{ queue: string; count: number; message: string }>`
    select queue.name as queue, retried.* from pgboss.queue, lateral (
      select count(*), coalesce(max(output ->> 'message'), '') as message
      from pgboss.job where name = queue.name and state = 'retry') as retried
    where count > 0 order by 1`.execute(db);
  return rows;
}

export function pruneFailedJobs(club: Club): Promise<void> {
  return pruneDue(club.db, "failed_jobs", new Date());
}
