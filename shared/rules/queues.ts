/** A queue is counted only this far ahead, and so costs the same whatever the backlog. */
export const MOST_COUNTED = 100;
