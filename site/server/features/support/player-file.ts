import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { PlayerFile } from "#shared/contracts/desk-players.ts";
import { readBalances } from "../ledger/index.ts";
import { locksOn } from "./locks.ts";

const SHOWN_FRIENDS = 12;

/** All that the desk shows of a player above their timeline. */
export async function readPlayerFile(club: Club, id: number): Promise<PlayerFile> {
  const player = await club.db
    .selectFrom("players")
    .leftJoin("ineligiblePlayers", "playerId", "id")
    .leftJoin("invites", "friendId", "id")
    .select(["id", "email", "firstName", "lastName", "birthDate", "phone", "homeAddress", "status", "language"])
    .select(["registeredAt", "verifiedAt", "excludedUntil", "flagOverrides", "inviterId"])
    .select("reason as ineligibleBecause")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!player) refuse("request.notFound");
  const [balances, locks, suspicions, friends] = await Promise.all([
    readBalances(club, id),
    locksOn(club, player),
    club.db.selectFrom("suspicions").select(["reason", "count", "outOf"]).where("playerId", "=", id).execute(),
    club.db
      .selectFrom("invites")
      .select("friendId")
      .where("inviterId", "=", id)
      .orderBy("friendId", "desc")
      .limit(SHOWN_FRIENDS)
      .execute(),
  ]);
  const { registeredAt, verifiedAt, excludedUntil } = player;
  return {
    ...player,
    registeredAt: registeredAt.toISOString(),
    verifiedAt: verifiedAt?.toISOString() ?? null,
    excludedUntil: excludedUntil && excludedUntil > club.now() ? excludedUntil.toISOString() : null,
    friendIds: friends.map(({ friendId }) => friendId),
    balances,
    locks,
    suspicions,
  };
}
