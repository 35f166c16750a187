import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Trx } from "#server/platform/database/tables.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { awardPoints } from "../ledger/index.ts";
import { mailPlayers } from "../mail/index.ts";
import { lockPlayer } from "../players/index.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    invites: {
      friendId: number;
      inviterId: number;
      joinedOn: ClubDay | null;
      counted: Generated<boolean>;
      inviterPoints: Generated<number>;
    };
  }
}

export async function inviteTally(
  club: Club,
  db: Db,
  inviterId: number,
): Promise<{ friendsJoined: number; pointsEarned: number; leftThisMonth: number }> {
  const monthStart = `${club.today().slice(0, 7)}-01`;
  const { thisMonth, ...totals } = await db
    .selectFrom("invites")
    .select([
      sql<number>`count(joined_on)`.as("friendsJoined"),
      sql<number>`coalesce(sum(inviter_points), 0)`.as("pointsEarned"),
      sql<number>`count(*) filter (where counted and joined_on >= ${monthStart})`.as("thisMonth"),
    ])
    .where("inviterId", "=", inviterId)
    .executeTakeFirstOrThrow();
  return { ...totals, leftThisMonth: Math.max(0, club.settings.invites.perMonth - thisMonth) };
}

export async function noteInvite(trx: Trx, friendId: number, inviterId: number): Promise<void> {
  await trx.insertInto("invites").values({ friendId, inviterId }).execute();
}

/** Pays both sides of the invite that brought this new player, if any, within the month's limit. Returns the friend's points. */
export async function payInvite(club: Club, trx: Trx, friendId: number): Promise<number> {
  const invite = await trx
    .selectFrom("invites")
    .select("inviterId")
    .where("friendId", "=", friendId)
    .executeTakeFirst();
  if (!invite) return 0;
  // The lock makes friends who activate together take turns at the limit.
  const inviter = await lockPlayer(trx, invite.inviterId);
  const counted = (await inviteTally(club, trx, inviter.id)).leftThisMonth > 0;
  const mayEarn = inviter.status === "active" && !(inviter.excludedUntil && inviter.excludedUntil > club.now());
  const inviterPoints = counted && mayEarn ? club.settings.invites.inviterPoints : 0;
  const friendPoints = counted ? club.settings.invites.friendPoints : 0;

  await trx
    .updateTable("invites")
    .set({ joinedOn: club.today(), counted, inviterPoints })
    .where("friendId", "=", friendId)
    .execute();
  const cause = { reason: "invite", counterAccount: "invites" } as const;
  await awardPoints(club, trx, inviter.id, inviterPoints, { ...cause, sourceKey: `invite:sent:${friendId}` });
  await awardPoints(club, trx, friendId, friendPoints, { ...cause, sourceKey: `invite:accepted:${friendId}` });
  if (inviterPoints > 0) {
    await mailPlayers(club, trx, [inviter.id], ({ language }) =>
      accountLetters[language].invitePaid(formatsFor(language, club.settings.timeZone).number(inviterPoints)),
    );
  }
  return friendPoints;
}

export const inviteData: PersonalData = {
  async download(club, playerId) {
    const own = await club.db
      .selectFrom("inviteCodes")
      .select("code")
      .where("playerId", "=", playerId)
      .executeTakeFirst();
    return { invites: { code: own?.code ?? null, ...(await inviteTally(club, club.db, playerId)) } };
  },
  async erase(_club, trx, { id }) {
    await trx.deleteFrom("inviteCodes").where("playerId", "=", id).execute();
  },
};
