import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { call, type Step } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { type ClubDay, endOfMonth } from "#shared/rules/club-time.ts";
import type { Currency, Holdings } from "#shared/rules/holdings.ts";
import { type Wallet, walletAfter } from "./wallet.ts";

export interface Posting {
  currency: Currency;
  change: Holdings;
  reason: "opening" | "ticket" | "release" | "reversal";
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

function argumentsOf(wallet: Wallet, posting: Posting): unknown[] {
  const { currency, reason, counterAccount, sourceKey, change, occurredAt, expiresOn = null } = posting;
  const amounts = [change.available, change.pending, change.owed];
  return [
    wallet.playerId,
    wallet.version,
    currency,
    reason,
    counterAccount,
    sourceKey,
    ...amounts,
    occurredAt,
    expiresOn,
  ];
}

/** For a busy call. The write is abandoned unless the wallet is still as it was read. */
export function postStep(wallet: Wallet, posting: Posting): Step {
  return call(sql`post_ledger(${sql.join(argumentsOf(wallet, posting))})`);
}

/** For a transaction that has locked the wallet. Returns the wallet as it then stands. */
export async function post(trx: Trx, wallet: Wallet, posting: Posting): Promise<Wallet> {
  await sql`select ${postStep(wallet, posting).sql}`.execute(trx);
  return walletAfter(wallet, posting.currency, posting.change);
}

/** Many players' postings in one round trip, one for each wallet. Returns the wallets as they then stand. */
export async function postEach(trx: Trx, postings: [Wallet, Posting][]): Promise<Wallet[]> {
  const rows = JSON.stringify(postings.map(([wallet, posting]) => argumentsOf(wallet, posting)));
  await sql`
    select count(post_ledger(
      (a->>0)::bigint, (a->>1)::integer, a->>2, a->>3, a->>4, a->>5,
      (a->>6)::bigint, (a->>7)::bigint, (a->>8)::bigint, (a->>9)::timestamptz, (a->>10)::date))
    from jsonb_array_elements(${rows}) as a`.execute(trx);
  return postings.map(([wallet, posting]) => walletAfter(wallet, posting.currency, posting.change));
}
