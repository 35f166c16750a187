import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "../refusal.ts";

/** About a second's work for a node: in calls, or in a fifth as many pages. */
const CAPACITY = 1000;
export const PAGE_WEIGHT = 5;

let load = 0;

/**
 * Refuses at once when the node already has all that it can answer soon, so that a queue cannot grow
 * without end. Never wrap the reading of a body in this, or slow senders could hold every place.
 */
export async function withinCapacity<Result>(work: () => Promise<Result>, weight = 1): Promise<Result> {
  if (load >= CAPACITY) refuse("server.busy");
  load += weight;
  try {
    return await work();
  } finally {
    load -= weight;
  }
}

/** For a call's handler. Its place is free while it waits, or the callers being slowed could hold every one. */
export async function pauseOutsideCapacity(ms: number): Promise<void> {
  load--;
  await sleep(ms);
  load++;
}
