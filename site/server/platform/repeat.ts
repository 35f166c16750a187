import type { Log } from "./log.ts";

export type Stop = () => Promise<void>;

/** Runs the work again after each pause, never two at once. A failure is logged, and the next run goes ahead. */
export function repeat(name: string, pauseMs: number, log: Log, work: () => Promise<unknown>): Stop {
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((err: unknown) => log.error({ err }, `${name} failed`))
      .finally(() => {
        running = undefined;
      });
  }, pauseMs).unref();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
