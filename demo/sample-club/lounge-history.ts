import { convertPoints, placeWager } from "#server/features/lounge/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";

/** A conversion, and a play of each game to replay. The day's bonus is left to be claimed. */
export async function seedLoungeHistory(club: Club, caller: PlayerCaller): Promise<void> {
  const request = { club, caller, idempotency: null };
  await convertPoints(request, 200);
  for (const { id } of ARCADE_GAMES) await placeWager({ ...request, isLocated: true }, id, 20);
  await club.db
    .updateTable("reveals")
    .set({ finishedAt: club.now() })
    .where("playerId", "=", caller.playerId)
    .where("kind", "=", "arcade")
    .execute();
}
