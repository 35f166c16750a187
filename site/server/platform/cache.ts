import type { Club } from "./club.ts";
import { publish } from "./events.ts";

/** Bounds how stale a node can be if it misses the event. */
export const CACHE_LIFE_MS = 10_000;

export interface Cache<Value> {
  get(club: Club): Promise<Value>;
  /** Forgets this node's copy. */
  drop(club: Club): void;
  /** Call after the change has committed. This node sees it at once, and the others within moments. */
  changed(club: Club): Promise<void>;
}

const changeCounts = new WeakMap<Club, number>();

/** Rises whenever this node drops a copy, so that whatever was made from copies can be dropped too. */
export function changesSeen(club: Club): number {
  return changeCounts.get(club) ?? 0;
}

/** A node's copy of something small that every call reads and few change. */
export function defineCache<Value>(topic: string, load: (club: Club) => Promise<Value>): Cache<Value> {
  const copies = new WeakMap<Club, { value: Promise<Value>; staleAt: number } | null>();
  const drop = (club: Club): void => {
    changeCounts.set(club, changesSeen(club) + 1);
    if (copies.has(club)) copies.set(club, null);
  };
  return {
    drop,
    get(club) {
      const copy = copies.get(club);
      if (copy && copy.staleAt > performance.now()) return copy.value;
      if (copy === undefined) club.events.subscribe(topic, () => drop(club));
      const value = load(club);
      copies.set(club, { value, staleAt: performance.now() + CACHE_LIFE_MS });
      value.catch(() => drop(club));
      return value;
    },
    changed(club) {
      drop(club);
      return publish(club.db, topic);
    },
  };
}
