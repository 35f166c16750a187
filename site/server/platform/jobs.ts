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

/** Starts this node's share of the sweep. The returned function stops every queue's workers. */
export async function startJobs(club: Club, sweepTasks: readonly SweepTask[]): Promise<Stop> {
  const { boss } = club.queue;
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
