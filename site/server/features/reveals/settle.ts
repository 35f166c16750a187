import { randomInt, randomUUID } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { RevealKind } from "#shared/contracts/reveals.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { earn } from "#shared/rules/holdings.ts";
import { type Payout, rowForRoll, totalWeight } from "#shared/rules/pay-table.ts";
import { holdingsOf, pointsExpiry, postStep, reverseEarning, type Wallet, walletAfter } from "../ledger/index.ts";
import type { RevealGame } from "./games.ts";

interface RevealRow {
  playerId: number;
  id: string;
  createdAt: Date;
  gameId: number;
  prize: number;
  wager: number | null;
  seed: number;
  kind: RevealKind;
  sourceKey: string;
  balanceAfter: number | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    reveals: RevealRow & { finishedAt: Date | null; cancelledAt: Date | null };
  }
}

const addReveal = defineStep<RevealRow>(
  "record",
  {
    playerId: "bigint",
    id: "uuid",
    createdAt: "timestamptz",
    gameId: "integer",
    prize: "bigint",
    wager: "integer",
    seed: "integer",
    kind: "text",
    sourceKey: "text",
    balanceAfter: "bigint",
  },
  `insert into reveals (player_id, id, created_at, game_id, prize, wager, seed, kind, source_key, balance_after)
  select player_id, id, created_at, game_id, prize, wager, seed, kind, source_key, balance_after from given`,
);

export const prizeSourceKey = (revealId: string): string => `reveal:${revealId}`;

/** The one draw, for prize and fun play alike, from the system's secure generator. */
export function drawOutcome(payTable: Payout[], wager: number): { prize: number; seed: number } {
  return { prize: rowForRoll(payTable, randomInt(totalWeight(payTable))).amount * wager, seed: randomInt(2 ** 31) };
}

interface Cause {
  kind: RevealKind;
  sourceKey: string;
  now: Date;
  /** With a wager, the pay table's amounts are multiples of it. The caller posts the wager itself. */
  wager?: number;
}

export interface Settled {
  reveals: { id: string; prize: number; seed: number }[];
  /** For the caller's one write. A losing play posts nothing, so that write must guard the wallet itself. */
  steps: Step[];
  /** As it stands after the prizes. */
  wallet: Wallet;
}

/** Draws one outcome for each game, and pays it. `before` is the wallet after the caller's own postings. */
export function settleReveals(club: Club, before: Wallet, games: RevealGame[], cause: Cause): Settled {
  const { kind, sourceKey, now, wager = null } = cause;
  const settled: Settled = { reveals: [], steps: [], wallet: before };

  for (const { id: gameId, currency, payTable } of games) {
    const id = randomUUID();
    const { prize, seed } = drawOutcome(payTable, wager ?? 1);
    settled.reveals.push({ id, prize, seed });
    const change = earn(holdingsOf(settled.wallet, currency), prize);
    const balanceAfter = settled.wallet[currency] + change.available;
    const { playerId } = before;
    settled.steps.push(
      addReveal({ playerId, id, createdAt: now, gameId, prize, wager, seed, kind, sourceKey, balanceAfter }),
    );
    if (prize === 0) continue;

    settled.steps.push(
      postStep(settled.wallet, {
        currency,
        change,
        reason: "reveal",
        counterAccount: `reveal-game:${gameId}`,
        sourceKey: prizeSourceKey(id),
        occurredAt: now,
        expiresOn: currency === "points" ? pointsExpiry(club, clubDay(now, club.settings.timeZone)) : null,
      }),
    );
    settled.wallet = walletAfter(settled.wallet, currency, change);
  }
  return settled;
}

/** Cancels what a source gave, and takes the prizes from a locked wallet. Returns the wallet as it then stands. */
export async function takeBackReveals(trx: Trx, before: Wallet, sourceKey: string, now: Date): Promise<Wallet> {
  const cancelled = await trx
    .updateTable("reveals")
    .set({ cancelledAt: now })
    .where("playerId", "=", before.playerId)
    .where("sourceKey", "=", sourceKey)
    .where("cancelledAt", "is", null)
    .returning(["id", "prize"])
    .execute();
  let wallet = before;
  for (const { id, prize } of cancelled) {
    if (prize > 0) wallet = await reverseEarning(trx, wallet, prizeSourceKey(id), now);
  }
  return wallet;
}
