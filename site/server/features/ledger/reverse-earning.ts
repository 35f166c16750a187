import { sql } from "kysely";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import { earn, hold, takeBack } from "#shared/rules/holdings.ts";
import { post } from "./post.ts";
import { holdingsOf, type Wallet } from "./wallet.ts";

/** Points that expired unspent must not be lost a second time, so their expiry is undone first. */
async function restoreExpired(trx: Trx, wallet: Wallet, earning: Tables["postings"], now: Date): Promise<Wallet> {
  const { available, expiresOn, sourceKey } = earning;
  if (!expiresOn || new Date(expiresOn) > now) return wallet;
  const { expired } = await trx
    .selectFrom("postings")
    .select(sql<number>`coalesce(-sum(available), 0)::bigint`.as("expired"))
    .where("playerId", "=", wallet.playerId)
    .where("reason", "=", "expiry")
    .where("expiresOn", "=", expiresOn)
    .executeTakeFirstOrThrow();
  if (expired <= 0) return wallet;
  return post(trx, wallet, {
    currency: "points",
    change: earn(holdingsOf(wallet, "points"), Math.min(expired, available)),
    reason: "expiry",
    counterAccount: "expiry",
    sourceKey: `restored:${sourceKey}`,
    occurredAt: now,
    expiresOn,
  });
}

/** Takes back what a posting earned, from a locked wallet. Returns the wallet as it then stands. */
export async function reverseEarning(trx: Trx, wallet: Wallet, sourceKey: string, now: Date): Promise<Wallet> {
  const earning = await trx
    .selectFrom("postings")
    .selectAll()
    .where("sourceKey", "=", sourceKey)
    .executeTakeFirstOrThrow();
  const { currency, counterAccount, expiresOn } = earning;
  // Part of it may have gone to repay a debt, which it then owes again.
  const amount = earning.available + earning.pending - earning.owed;
  const stillHeld = await trx
    .deleteFrom("holds")
    .where("sourceKey", "=", sourceKey)
    .returning("points")
    .executeTakeFirst();

  const restored = await restoreExpired(trx, wallet, { ...earning, available: amount }, now);
  return post(trx, restored, {
    currency,
    change: stillHeld ? hold(-amount) : takeBack(holdingsOf(restored, currency), amount),
    reason: "reversal",
    counterAccount,
    sourceKey: `reversal:${sourceKey}`,
    occurredAt: now,
    expiresOn,
  });
}
