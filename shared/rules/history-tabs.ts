import type { Flag } from "./flags.ts";

export const HISTORY_TABS = ["activities", "rewards", "tickets", "draws", "reveals", "eInstants"] as const;

/** The tabs, and the statements of every change to the points and to the tokens. */
export const HISTORY_LISTS = [...HISTORY_TABS, "points", "tokens"] as const;
export type HistoryList = (typeof HISTORY_LISTS)[number];

const LIST_FLAGS: Partial<Record<HistoryList, Flag>> = { eInstants: "EINSTANT_V1", tokens: "SWEEPSTAKES_V1" };

export function isListOn(list: HistoryList, flags: readonly Flag[]): boolean {
  const flag = LIST_FLAGS[list];
  return !flag || flags.includes(flag);
}

/** Thirteen months: every point that can still be spent was earned within them. */
export const HISTORY_DAYS = 396;
