/** The desk's overview counts each queue only so far, and so costs the same whatever the backlog. */
export const MOST_COUNTED = 100;
