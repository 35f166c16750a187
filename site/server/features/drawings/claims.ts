import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { MyPrize } from "#shared/contracts/prizes.ts";
import type { Address } from "#shared/rules/address.ts";
import { refuseIfUnverified } from "../identity/index.ts";
import { checkAddress } from "../players/index.ts";
import { tellWinner, withAward } from "./awards.ts";

export async function myPrizes(db: Db, playerId: number): Promise<MyPrize[]> {
  const prizes = await db
    .selectFrom("awards")
    .innerJoin("drawings", "drawings.id", "drawingId")
    .innerJoin("promotions", "promotions.id", "promotionId")
    .select(["awards.id", "drawingId", "name", "number", "imageUrl", "prizeName", "valueCents", "status"])
    .select(["awardedAt", "claimBy", "address", "publicName", "reason"])
    .where("playerId", "=", playerId)
    .orderBy("awards.id", "desc")
    .execute();
  return prizes.map(({ awardedAt, claimBy, ...prize }) => ({
    ...prize,
    awardedAt: awardedAt.toISOString(),
    claimBy: claimBy.toISOString(),
  }));
}

export async function myPrize(db: Db, playerId: number, id: number): Promise<MyPrize> {
  return (await myPrizes(db, playerId)).find((prize) => prize.id === id) ?? refuse("prize.unavailable");
}

/** First name, initial and city. */
async function publicNameOf(db: Db, playerId: number, address: Address): Promise<string> {
  const { firstName, lastName, homeAddress } = await db
    .selectFrom("players")
    .select(["firstName", "lastName", "homeAddress"])
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
  return `${firstName} ${[...lastName][0]}., ${(homeAddress ?? address).city}`;
}

/** Open to an excluded player too: the prize was won before. */
export function claimPrize(
  club: Club,
  caller: Pick<PlayerCaller, "playerId" | "verified">,
  id: number,
  { address, showName }: { address: Address; showName: boolean },
): Promise<MyPrize> {
  return withAward(club, id, async (trx, award) => {
    const now = club.now();
    if (award.playerId !== caller.playerId) refuse("prize.unavailable");
    if (award.status === "claimed" || award.status === "paid") refuse("prize.alreadyClaimed");
    if (award.status !== "unclaimed" || award.claimBy <= now) refuse("prize.passedOn");
    refuseIfUnverified(caller);
    checkAddress(address, "address");

    const publicName = showName ? await publicNameOf(trx, award.playerId, address) : null;
    const claim = { status: "claimed", claimedAt: now, dueAt: null, address, publicName } as const;
    await trx.updateTable("awards").set(claim).where("id", "=", id).execute();
    await tellWinner(club, trx, "claimed", award);
    return myPrize(trx, award.playerId, id);
  });
}

/** Back to the pseudonym, at any time. */
export async function hideWinnerName(club: Club, playerId: number, id: number): Promise<void> {
  await myPrize(club.db, playerId, id);
  await club.db.updateTable("awards").set({ publicName: null }).where("id", "=", id).execute();
}
