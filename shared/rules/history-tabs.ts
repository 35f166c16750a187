export const HISTORY_TABS = ["activities", "rewards", "tickets", "draws", "reveals", "eInstants"] as const;

/** The tabs, and the statement of every change to the points. */
export const HISTORY_LISTS = [...HISTORY_TABS, "points"] as const;
export type HistoryList = (typeof HISTORY_LISTS)[number];

/** Thirteen months: every point that can still be spent was earned within them. */
export const HISTORY_DAYS = 396;
