import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { payInvite } from "../invites/index.ts";
import { awardPoints } from "../ledger/index.ts";

/** How much of a club day names each period. */
const PERIOD_LENGTH = { day: 10, month: 7, year: 4, ever: 0 };

/** The first players to join in each period get a bonus. Returns this one's. */
async function payBonus(club: Club, trx: Trx, playerId: number): Promise<number> {
  const { firstPlayers, points, period } = club.settings.registrationBonus;
  if (firstPlayers === 0) return 0;
  const { rows } = await sql`
    insert into registration_bonuses as bonuses values (${club.today().slice(0, PERIOD_LENGTH[period])}, 1)
    on conflict (period) do update set given = bonuses.given + 1 where bonuses.given < ${firstPlayers}
    returning given`.execute(trx);
  if (rows.length === 0) return 0;
  const cause = {
    reason: "registration",
    counterAccount: "registrations",
    sourceKey: `registration:${playerId}`,
  } as const;
  await awardPoints(club, trx, playerId, points, cause);
  return points;
}

/** Pays what joining earns, and returns the total. */
export async function welcome(club: Club, trx: Trx, playerId: number): Promise<number> {
  return (await payInvite(club, trx, playerId)) + (await payBonus(club, trx, playerId));
}
