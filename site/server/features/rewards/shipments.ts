import type { Club } from "#server/platform/club.ts";
import type { RedemptionRow } from "./tables.ts";

/** Items that staff have yet to send, oldest first, each with the address that it was redeemed to. */
export function waitingShipments(club: Club, { page, size }: { page: number; size: number }): Promise<RedemptionRow[]> {
  return club.db
    .selectFrom("redemptions")
    .selectAll()
    .where("shipTo", "is not", null)
    .orderBy("redeemedAt")
    .orderBy("id")
    .limit(size)
    .offset(page * size)
    .execute();
}

/** Also forgets the address. False if the item was not waiting. */
export async function markShipped(club: Club, playerId: number, redemptionId: string): Promise<boolean> {
  const { numUpdatedRows } = await club.db
    .updateTable("redemptions")
    .set({ shippedAt: club.now(), shipTo: null })
    .where("playerId", "=", playerId)
    .where("id", "=", redemptionId)
    .where("shipTo", "is not", null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
