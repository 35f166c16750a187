import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { addDays, type ClubDay, endOfMonth } from "#shared/rules/club-time.ts";
import { WARNING_DAYS } from "#shared/rules/points-expiry.ts";
import { expire } from "./expire.ts";
import { warn } from "./warn.ts";

const WORK = { expire, warn };

interface Pass {
  monthEnd: ClubDay;
  purpose: keyof typeof WORK;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    expiryPasses: Pass & { lastPlayerId: Generated<number>; isDone: Generated<boolean> };
  }
}

const BATCH_PLAYERS = 500;
/** A large club's pass goes on in the next sweep, so that drawings and holds are not kept waiting. */
const TIME_FOR_ONE_SWEEP_MS = 10_000;

/** Takes the next batch of wallets. The work commits with the pass's place, so each player is seen once. Returns whether more are left. */
function advance(club: Club, { monthEnd, purpose }: Pass): Promise<boolean> {
  return club.transaction(async (trx) => {
    const { lastPlayerId, isDone } = await trx
      .insertInto("expiryPasses")
      .values({ monthEnd, purpose })
      .onConflict((conflict) => conflict.columns(["monthEnd", "purpose"]).doUpdateSet({ purpose }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (isDone) return false;

    // A month that ends while expiry is off passes with nothing taken.
    const wallets =
      club.settings.points.expiryMonths === null
        ? []
        : await trx
            .selectFrom("wallets")
            .select("playerId")
            .where("playerId", ">", lastPlayerId)
            .orderBy("playerId")
            .limit(BATCH_PLAYERS)
            .execute();
    const playerIds = wallets.map(({ playerId }) => playerId);
    await WORK[purpose](club, trx, playerIds, monthEnd);
    await trx
      .updateTable("expiryPasses")
      .set({ lastPlayerId: playerIds.at(-1), isDone: playerIds.length < BATCH_PLAYERS })
      .where("monthEnd", "=", monthEnd)
      .where("purpose", "=", purpose)
      .execute();
    return playerIds.length === BATCH_PLAYERS;
  });
}

/** Points end only with a month, so one pass over the wallets warns ahead of each month's end, and one follows it. */
export async function expirePoints(club: Club): Promise<void> {
  const today = club.today();
  const coming = club.settings.points.expiryMonths === null ? [] : [endOfMonth(today), endOfMonth(today, 1)];
  const passes: Pass[] = [
    { purpose: "expire", monthEnd: endOfMonth(today, -1) },
    ...coming
      .filter((monthEnd) => monthEnd <= addDays(today, WARNING_DAYS))
      .map((monthEnd) => ({ purpose: "warn" as const, monthEnd })),
  ];
  const stopAt = performance.now() + TIME_FOR_ONE_SWEEP_MS;
  for (const pass of passes) while (performance.now() < stopAt && (await advance(club, pass)));
}
