import type { Club } from "#server/platform/club.ts";
import { inTurn } from "#server/platform/contention.ts";
import { oneNodeAtATime } from "#server/platform/database/one-node-at-a-time.ts";

/** Edits are few, so they all take turns, across nodes too: nothing can land between the check and the write. */
export function editInTurn<Result>(club: Club, work: () => Promise<Result>): Promise<Result> {
  return inTurn("editing", () => oneNodeAtATime(club, "editing", work));
}
