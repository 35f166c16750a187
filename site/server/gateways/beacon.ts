import type { Chain } from "#shared/drawings/beacon.ts";

/** A source of randomness that nobody knows before a round's time, and anybody can check after it. */
export interface Beacon {
  chain: Chain;
  /** In hex. Rejects if the round cannot be had yet. */
  signatureOf(round: number): Promise<string>;
}
