import type { Club } from "#server/platform/club.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { takeBack } from "#shared/rules/holdings.ts";
import { holdingsOf, lockWallets, postStep, walletAfter } from "../ledger/index.ts";
import { datedLots } from "./dated-lots.ts";

/** Takes the points whose last day was `monthEnd` or earlier. Doing it again finds none. */
export async function expire(club: Club, trx: Trx, playerIds: number[], monthEnd: ClubDay): Promise<void> {
  // Most players have nothing due, and are not kept waiting.
  const due = [...(await datedLots(club, trx, playerIds))].filter(([, lots]) =>
    lots.some((lot) => lot.lastDay <= monthEnd),
  );
  const wallets = await lockWallets(
    trx,
    due.map(([playerId]) => playerId),
  );
  const lots = await datedLots(club, trx, [...wallets.keys()]);

  const steps = [...wallets.values()].flatMap((locked) => {
    let wallet = locked;
    const expired = lots.get(wallet.playerId)?.filter((lot) => lot.lastDay <= monthEnd) ?? [];
    return expired.map(({ points, expiresOn }) => {
      const change = takeBack(holdingsOf(wallet, "points"), points);
      const sourceKey = `expiry:${wallet.playerId}:${wallet.version}`;
      const step = postStep(wallet, {
        currency: "points",
        change,
        reason: "expiry",
        counterAccount: "expiry",
        sourceKey,
        occurredAt: club.now(),
        expiresOn,
      });
      wallet = walletAfter(wallet, "points", change);
      return step;
    });
  });
  await writeIn(trx, steps);
}
