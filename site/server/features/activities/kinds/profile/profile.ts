import type { Db } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Task } from "#shared/contracts/activities.ts";
import type { Kind } from "../../kind.ts";

/** What registration lets a player skip. Gender is never required. */
const NEEDED = ["phone", "homeAddress"] as const;

async function missingFrom(db: Db, playerId: number): Promise<Task<"profile">["missing"]> {
  const player = await db.selectFrom("players").select(NEEDED).where("id", "=", playerId).executeTakeFirstOrThrow();
  return NEEDED.filter((part) => !player[part]);
}

export const profile: Kind<"profile"> = {
  show: async (club, _, playerId) => ({ missing: playerId ? await missingFrom(club.db, playerId) : [...NEEDED] }),
  deed: () => ({
    perform: async ({ trx, wallet }) =>
      (await missingFrom(trx, wallet.playerId)).length > 0 ? refuse("activity.profileIncomplete") : {},
  }),
};
