import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { earn } from "#shared/rules/holdings.ts";
import { type Posting, pointsExpiry, post } from "./post.ts";
import { holdingsOf, lockWallet } from "./wallet.ts";

type Cause = Pick<Posting, "reason" | "counterAccount" | "sourceKey">;

/** Adds points that expire as usual, for a quiet use case. */
export async function awardPoints(club: Club, trx: Trx, playerId: number, points: number, cause: Cause): Promise<void> {
  if (points === 0) return;
  const wallet = await lockWallet(trx, playerId);
  await post(trx, wallet, {
    ...cause,
    currency: "points",
    change: earn(holdingsOf(wallet, "points"), points),
    occurredAt: club.now(),
    expiresOn: pointsExpiry(club, club.today()),
  });
}
