import { sql } from "kysely";
import type { Db } from "#server/platform/database/tables.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { type CapStatus, capStatus, periodStart } from "#shared/rules/frequency-cap.ts";
import type { Activity } from "./activities.ts";

/** How each activity's cap stands for a player, or for a guest, in the same order. Null where there is no cap. */
export async function readCaps(
  db: Db,
  playerId: number | null,
  activities: Activity[],
  today: ClubDay,
): Promise<(CapStatus | null)[]> {
  const caps = activities.map(({ details }) => details.cap);
  const starts = caps.map((cap) => cap && periodStart(cap.period, today));
  const counted =
    playerId === null
      ? null
      : await sql<{ used: number }>`
      select (
        select count(*) from activity_completions
        where player_id = ${playerId} and activity_id = given.id and day >= given.start and reversed_at is null) as used
      from unnest(${activities.map(({ id }) => id)}::integer[], ${starts}::date[]) with ordinality as given (id, start, place)
      order by place`.execute(db);
  return caps.map((cap, place) => cap && capStatus(cap, counted?.rows[place]?.used ?? 0, today));
}
