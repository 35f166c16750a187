import type { Trx } from "#server/platform/database/tables.ts";
import { hold, takeBack } from "#shared/rules/holdings.ts";
import { post } from "./post.ts";
import { holdingsOf, type Wallet } from "./wallet.ts";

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

  return post(trx, wallet, {
    currency,
    change: stillHeld ? hold(-amount) : takeBack(holdingsOf(wallet, currency), amount),
    reason: "reversal",
    counterAccount,
    sourceKey: `reversal:${sourceKey}`,
    occurredAt: now,
    expiresOn,
  });
}
