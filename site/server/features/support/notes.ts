import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Db, Tables } from "#server/platform/database/tables.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";

export interface Note {
  playerId: number;
  /** What was done, where the note gives the reason for it. */
  kind: "note" | "suspend" | "unsuspend" | "admit";
  text: string;
  writtenBy: string;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    playerNotes: Note & { id: Generated<number>; writtenAt: Date };
  }
}

/** Staff's own words about a player are kept here and not in the audit log, which nothing can erase. */
export async function addNote(club: Club, db: Db, note: Note): Promise<void> {
  await db
    .insertInto("playerNotes")
    .values({ ...note, writtenAt: club.now() })
    .execute();
}

export function listNotes(
  club: Club,
  playerId: number,
  query: DayRange & Paging,
): Promise<{ items: Omit<Tables["playerNotes"], "id">[]; total: number }> {
  const matching = club.db
    .selectFrom("playerNotes")
    .selectAll()
    .where("playerId", "=", playerId)
    .where(withinDays("writtenAt", query, club.settings.timeZone));
  return newestPage(matching, ["id"], query);
}
