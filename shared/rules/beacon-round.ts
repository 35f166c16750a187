import { MINUTE_MS } from "./club-time.ts";

// Quicknet's timetable, which the sandbox's beacon keeps too.
const GENESIS_MS = 1_692_803_367_000;
const PERIOD_MS = 3000;
/** Time for the commitment to reach entrants before its round exists. */
const NOTICE_MS = 10 * MINUTE_MS;

/** The first round at or after the later of the draw date and ten minutes past the close. */
export function roundFor({ drawDate, closedAt }: { drawDate: string; closedAt: string }): number {
  const earliest = Math.max(Date.parse(drawDate), Date.parse(closedAt) + NOTICE_MS);
  return Math.ceil((earliest - GENESIS_MS) / PERIOD_MS) + 1;
}

export function roundTime(round: number): Date {
  return new Date(GENESIS_MS + (round - 1) * PERIOD_MS);
}
