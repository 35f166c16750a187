import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "./refusal.ts";

const SERIALIZATION_FAILURE = "40001";
const DEADLOCK = "40P01";
const MAX_ATTEMPTS = 40;
const MAX_WAITING = 500;

/** Abandons this attempt of `untilUncontended`, as the database's `require_unchanged` does. */
export function factsChanged(): never {
  throw Object.assign(new Error("The facts changed."), { code: SERIALIZATION_FAILURE });
}

/** Reads, decides and writes again whenever the write finds that the facts have changed. */
export async function untilUncontended<Result>(
  attempt: (isRetry: boolean) => Promise<Result>,
  alsoOnCodes: string[] = [],
): Promise<Result> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    try {
      return await attempt(count > 0);
    } catch (error) {
      const { code = "" } = error as { code?: string };
      if (![SERIALIZATION_FAILURE, DEADLOCK, ...alsoOnCodes].includes(code)) throw error;
      await sleep(Math.random() * count * 4);
    }
  }
  refuse("server.busy");
}

const lines = new Map<string, { last: Promise<unknown>; length: number }>();

/**
 * Runs the work after this node's earlier work for the same subject. The database keeps results
 * right without it; this spares a burst from one player from clashing with itself again and again.
 */
export async function inTurn<Result>(subject: string, work: () => Promise<Result>): Promise<Result> {
  const line = lines.get(subject) ?? { last: Promise.resolve(), length: 0 };
  if (line.length >= MAX_WAITING) refuse("request.rateLimited");
  lines.set(subject, line);
  line.length++;
  const result = line.last.then(work, work);
  line.last = result;
  try {
    return await result;
  } finally {
    if (--line.length === 0) lines.delete(subject);
  }
}
