/** Screens hear from the club this often, draw or no draw. */
export const HEARTBEAT_MS = 5000;
/** Two missed heartbeats, and some slack. */
export const SILENCE_MS = 12_000;
/** The latest result, and the most earlier ones that a board can list. */
export const BOARD_RESULTS = 21;
/** A feed has this long to deliver a draw before the one on screen counts as old. */
const FEED_GRACE_MS = 60_000;
const COUNTDOWN_MS = 3_600_000;

interface Timed {
  drawNumber: number | null;
  date: string;
  drawnAt: string | null;
}

const timeOf = ({ date, drawnAt }: Timed): string => date + (drawnAt ?? "");

export function isSameDraw(first: Timed, second: Timed): boolean {
  return first.drawNumber === null || second.drawNumber === null
    ? timeOf(first) === timeOf(second)
    : first.drawNumber === second.drawNumber;
}

/** The order in which the server lists results. */
export function newerFirst(first: Timed, second: Timed): number {
  if (timeOf(first) === timeOf(second)) return (second.drawNumber ?? -1) - (first.drawNumber ?? -1);
  return timeOf(first) < timeOf(second) ? 1 : -1;
}

/** The newest `most` of both lists. Where both have a draw, `news` has the corrected one. */
export function mergeResults<Result extends Timed>(known: Result[], news: Result[], most: number): Result[] {
  const kept = known.filter((result) => !news.some((other) => isSameDraw(result, other)));
  return [...kept, ...news].sort(newerFirst).slice(0, most);
}

/** `late`: a draw has been held, and its result has not come. `closed`: outside the game's hours. */
export type DrawPhase = "open" | "drawing" | "late" | "closed";

export function drawPhase(
  { dueAt, nextDrawAt }: { dueAt: string | null; nextDrawAt: string | null },
  nowMs: number,
): DrawPhase {
  // A missing time is NaN, which passes no comparison.
  const overdueMs = nowMs - Date.parse(dueAt ?? "");
  if (overdueMs >= 0 && overdueMs < FEED_GRACE_MS) return "drawing";
  if (overdueMs > 0) return "late";
  return isFarOff(nextDrawAt, nowMs) ? "closed" : "open";
}

/** Too far off to count down to. */
export function isFarOff(instant: string | null, nowMs: number): boolean {
  return Date.parse(instant ?? "") - nowMs >= COUNTDOWN_MS;
}
