/** A bucket is full once the player has entered this many tickets of its game. */
export interface Bucket {
  gameId: number;
  tickets: number;
}

/** Counts of entered tickets, by game. */
export type Collected = Record<number, number>;

export function bucketsFilled(buckets: Bucket[], collected: Collected): number {
  return buckets.filter(({ gameId, tickets }) => (collected[gameId] ?? 0) >= tickets).length;
}
