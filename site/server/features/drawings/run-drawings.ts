import type { Club } from "#server/platform/club.ts";
import { foldTallies } from "./entries.ts";
import { unclosedDrawings } from "./open-drawings.ts";
import { scheduleDrawings } from "./schedule.ts";

export async function runDrawings(club: Club): Promise<void> {
  if (await scheduleDrawings(club, club.db, club.now())) await unclosedDrawings.changed(club);
  await foldTallies(club);
}
