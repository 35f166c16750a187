import { PgBoss } from "pg-boss";
import type { Club } from "./club.ts";
import { repeat, type Stop } from "./repeat.ts";

/** Does whatever has fallen due by the club's clock. It must be safe to repeat, and to run on two nodes at once. */
export type SweepTask = (club: Club) => Promise<void>;

const SWEEP_SECONDS = 15;

/** One task's failure does not hold up the others. */
export async function sweep(club: Club, tasks: readonly SweepTask[]): Promise<void> {
  const failures: unknown[] = [];
  for (const task of tasks) {
    await task(club).catch((err: unknown) => {
      club.log.error({ err, task: task.name }, "a sweep task failed");
      failures.push(err);
    });
  }
  if (failures.length > 0) throw failures[0];
}

/** Starts this node's share of the job queue. */
export async function startJobs(club: Club, sweepTasks: readonly SweepTask[]): Promise<Stop> {
  const boss = new PgBoss({
    db: { executeSql: club.execute },
    backend: club.engine.embedded ? "pglite" : "postgres",
    // Deadlines are rows that the sweep finds, never schedules: those would not follow the club's clock.
    schedule: false,
  });
  boss.on("error", (err) => club.log.error({ err }, "the job queue failed"));
  await boss.start();

  await boss.createQueue("sweep", { retryLimit: 0, deleteAfterSeconds: 3600 });
  await boss.work("sweep", () => sweep(club, sweepTasks));
  // Every node asks, and the queue admits one request for each period.
  const askForSweep = (): Promise<unknown> => boss.sendThrottled("sweep", null, null, SWEEP_SECONDS);
  await askForSweep();
  const stopAsking = repeat("asking for a sweep", SWEEP_SECONDS * 1000, club.log, askForSweep);

  return async () => {
    await stopAsking();
    await boss.stop({ timeout: 10_000 });
  };
}
