import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step, writeIn } from "#server/platform/database/guarded-write.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import { type ClubDay, endOfMonth } from "#shared/rules/club-time.ts";
import type { Currency, Holdings } from "#shared/rules/holdings.ts";
import { type Wallet, walletAfter } from "./wallet.ts";

export interface Posting {
  currency: Currency;
  change: Holdings;
  reason:
    | "opening"
    | "ticket"
    | "activity"
    | "redemption"
    | "reveal"
    | "release"
    | "reversal"
    | "expiry"
    | "invite"
    | "registration"
    | "wager"
    | "freeEntry"
    | "dailyBonus"
    | "conversion"
    | "purchase"
    | "refund"
    | "adjustment"
    | "unsent"
    | "forfeit";
  /** The club's side of the posting, such as `game:1401`. */
  counterAccount: string;
  /** Names the cause, with no personal data. The database refuses a second posting for it. */
  sourceKey: string;
  occurredAt: Date;
  expiresOn?: ClubDay | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    postings: Omit<Posting, "change" | "expiresOn"> &
      Holdings & { playerId: number; version: number; expiresOn: ClubDay | null };
  }
}

/** The last day for points earned today, or null where they never expire. */
export function pointsExpiry(club: Club, today: ClubDay): ClubDay | null {
  const { expiryMonths } = club.settings.points;
  return expiryMonths === null ? null : endOfMonth(today, expiryMonths);
}

const postLedger = defineStep<Tables["postings"]>(
  "wallet",
  {
    playerId: "bigint",
    version: "integer",
    currency: "text",
    reason: "text",
    counterAccount: "text",
    sourceKey: "text",
    available: "bigint",
    pending: "bigint",
    owed: "bigint",
    occurredAt: "timestamptz",
    expiresOn: "date",
  },
  `select post_ledger(
    player_id, version, currency, reason, counter_account, source_key, available, pending, owed, occurred_at, expires_on)
  from given order by player_id, version`,
);

/** For a busy call. The write is abandoned unless the wallet is still as it was read. */
export function postStep({ playerId, version }: Wallet, posting: Posting): Step {
  const { currency, reason, counterAccount, sourceKey, change, occurredAt, expiresOn = null } = posting;
  return postLedger({
    playerId,
    version,
    currency,
    reason,
    counterAccount,
    sourceKey,
    occurredAt,
    expiresOn,
    ...change,
  });
}

/** For a transaction that has locked the wallet. Returns the wallet as it then stands. */
export async function post(trx: Trx, wallet: Wallet, posting: Posting): Promise<Wallet> {
  await writeIn(trx, [postStep(wallet, posting)]);
  return walletAfter(wallet, posting.currency, posting.change);
}

/** Many players' postings in one round trip, one for each wallet. Returns the wallets as they then stand. */
export async function postEach(trx: Trx, postings: [Wallet, Posting][]): Promise<Wallet[]> {
  await writeIn(
    trx,
    postings.map(([wallet, posting]) => postStep(wallet, posting)),
  );
  return postings.map(([wallet, posting]) => walletAfter(wallet, posting.currency, posting.change));
}
