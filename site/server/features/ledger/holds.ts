import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { release } from "#shared/rules/holdings.ts";
import { type Posting, post } from "./post.ts";
import { holdingsOf, lockWallets } from "./wallet.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    holds: {
      sourceKey: string;
      playerId: number;
      points: number;
      counterAccount: string;
      expiresOn: ClubDay | null;
      dueAt: Date;
    };
  }
}

const BATCH_SIZE = 100;

const addHold = defineStep<Tables["holds"]>(
  "record",
  {
    sourceKey: "text",
    playerId: "bigint",
    points: "bigint",
    counterAccount: "text",
    expiresOn: "date",
    dueAt: "timestamptz",
  },
  "insert into holds select source_key, player_id, points, counter_account, expires_on, due_at from given",
);

/** Goes with a posting of pending points, and has the sweep release them when they fall due. */
export function holdStep(playerId: number, posting: Posting, dueAt: Date): Step {
  const { sourceKey, counterAccount, change, expiresOn = null } = posting;
  return addHold({ sourceKey, playerId, points: change.pending, counterAccount, expiresOn, dueAt });
}

export async function releaseDueHolds(club: Club): Promise<void> {
  const now = club.now();
  for (;;) {
    const due = await club.db.selectFrom("holds").selectAll().where("dueAt", "<=", now).limit(BATCH_SIZE).execute();
    if (due.length === 0) return;

    await club.transaction(async (trx) => {
      const wallets = await lockWallets(
        trx,
        due.map((hold) => hold.playerId),
      );
      // Another node, or a cancellation, may have taken some of them since they were read.
      const holds = await trx
        .deleteFrom("holds")
        .where(
          "sourceKey",
          "in",
          due.map((hold) => hold.sourceKey),
        )
        .returningAll()
        .execute();
      for (const { playerId, points, sourceKey, counterAccount, expiresOn, dueAt } of holds) {
        const wallet = wallets.get(playerId);
        if (!wallet) throw new Error(`Player ${playerId} has no wallet.`);
        const posting: Posting = {
          currency: "points",
          change: release(holdingsOf(wallet, "points"), points),
          reason: "release",
          counterAccount,
          sourceKey: `release:${sourceKey}`,
          occurredAt: dueAt,
          expiresOn,
        };
        wallets.set(playerId, await post(trx, wallet, posting));
      }
    });
  }
}
