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

/** Notes that joining has nothing more to pay this address. False if that was so already. */
export async function markWelcomed(club: Club, trx: Trx, email: string): Promise<boolean> {
  const { rows } = await sql`
    insert into welcomed_addresses values (${club.keyedHash("welcomed email", email)})
    on conflict do nothing returning email_hash`.execute(trx);
  return rows.length > 0;
}

/** Pays what joining earns, once for an address, and returns the total. */
export async function welcome(club: Club, trx: Trx, playerId: number, email: string): Promise<number> {
  if (!(await markWelcomed(club, trx, email))) return 0;
  return (await payInvite(club, trx, playerId)) + (await payBonus(club, trx, playerId));
}
