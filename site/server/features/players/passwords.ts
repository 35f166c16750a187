import { availableParallelism } from "node:os";
import { hash, parseOptions } from "@node-rs/argon2";
import { refuse } from "#server/platform/refusal.ts";

/** Argon2id at OWASP's first recommended setting. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** Leaves cores, and one of libuv's four threads, for players who are already signed in. */
const MAX_RUNNING = Math.min(3, Math.max(1, Math.floor(availableParallelism() / 2)));
const MAX_WAITING = 200;

let running = 0;
const strangers: (() => void)[] = [];
/** One place for each account, however many browsers it has been signed in from. */
const known = new Map<string, () => void>();
let wasKnownLast = false;

/** The two lines take turns, so that neither can shut the other out. */
function nextInLine(): (() => void) | undefined {
  const [first] = known;
  wasKnownLast = first !== undefined && (!wasKnownLast || strangers.length === 0);
  if (!first || !wasKnownLast) return strangers.shift();
  known.delete(first[0]);
  return first[1];
}

/** Given a stored hash, it uses that one's salt and cost, so that the two can be compared. It takes as long without. */
export type Hasher = (password: string, like?: string) => Promise<string>;

const hasher: Hasher = (password, like) => {
  if (!like) return hash(password, COST);
  return hash(password, { ...parseOptions(like), salt: Buffer.from(like.split("$")[4] ?? "", "base64") });
};

/**
 * Waits for one of the few places at which passwords are hashed. A flood is refused before its work begins.
 * A browser that has signed in to `knownAccount` before waits in a line that strangers cannot fill.
 */
export async function withHasher<Result>(
  work: (hasher: Hasher) => Promise<Result>,
  knownAccount?: string | null,
): Promise<Result> {
  if (running < MAX_RUNNING) running++;
  else if (knownAccount && !known.has(knownAccount) && known.size < MAX_WAITING)
    await new Promise<void>((resolve) => known.set(knownAccount, resolve));
  else if (strangers.length < MAX_WAITING) await new Promise<void>((resolve) => strangers.push(resolve));
  else refuse("server.busy");
  try {
    return await work(hasher);
  } finally {
    const next = nextInLine();
    if (next) next();
    else running--;
  }
}

export function hashPassword(password: string): Promise<string> {
  return withHasher((hashed) => hashed(password));
}
