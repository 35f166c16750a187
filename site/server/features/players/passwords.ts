import { availableParallelism } from "node:os";
import { hash, parseOptions } from "@node-rs/argon2";
import { refuse } from "#server/platform/refusal.ts";

/** Argon2id at OWASP's first recommended setting. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** Leaves cores, and one of libuv's four threads, for players who are already signed in. */
const MAX_RUNNING = Math.min(3, Math.max(1, Math.floor(availableParallelism() / 2)));
const MAX_WAITING = 200;

let running = 0;
const waiting: (() => void)[] = [];

/** Given a stored hash, it uses that one's salt and cost, so that the two can be compared. It takes as long without. */
export type Hasher = (password: string, like?: string) => Promise<string>;

const hasher: Hasher = (password, like) => {
  if (!like) return hash(password, COST);
  return hash(password, { ...parseOptions(like), salt: Buffer.from(like.split("$")[4] ?? "", "base64") });
};

/** Waits for one of the few places at which passwords are hashed. A flood is refused before its work begins. */
export async function withHasher<Result>(work: (hasher: Hasher) => Promise<Result>): Promise<Result> {
  if (running < MAX_RUNNING) running++;
  else if (waiting.length < MAX_WAITING) await new Promise<void>((resolve) => waiting.push(resolve));
  else refuse("server.busy");
  try {
    return await work(hasher);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

export function hashPassword(password: string): Promise<string> {
  return withHasher((hashed) => hashed(password));
}
