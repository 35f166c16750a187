import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { Balances } from "#shared/contracts/account.ts";
import { applyChange, type Currency, type Holdings } from "#shared/rules/holdings.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    wallets: { playerId: number } & { [Name in keyof Balances]: Generated<number> };
  }
}

/** A player's balances. The version guards every write that was decided from facts about that player. */
export type Wallet = Balances & { playerId: number };

/** For a busy call's one read, which joins `wallets`. */
export const WALLET_COLUMNS = `
  wallets.player_id as "playerId", wallets.version, wallets.points, wallets.pending_points as "pendingPoints",
  wallets.owed_points as "owedPoints", wallets.tokens, wallets.owed_tokens as "owedTokens"`;

export function holdingsOf(wallet: Wallet, currency: Currency): Holdings {
  return currency === "points"
    ? { available: wallet.points, pending: wallet.pendingPoints, owed: wallet.owedPoints }
    : { available: wallet.tokens, pending: 0, owed: wallet.owedTokens };
}

export function balancesOf({ points, tokens, pendingPoints, owedPoints, owedTokens, version }: Wallet): Balances {
  return { points, tokens, pendingPoints, owedPoints, owedTokens, version };
}

export function walletAfter(wallet: Wallet, currency: Currency, change: Holdings): Wallet {
  const { available, pending, owed } = applyChange(holdingsOf(wallet, currency), change);
  const changed =
    currency === "points"
      ? { points: available, pendingPoints: pending, owedPoints: owed }
      : { tokens: available, owedTokens: owed };
  return { playerId: wallet.playerId, ...balancesOf(wallet), ...changed, version: wallet.version + 1 };
}

const findWallet = defineLookup<{ playerId: number }, Wallet>(
  { playerId: "bigint" },
  `select ${WALLET_COLUMNS} from wallets where player_id = given.player_id`,
);

export async function readBalances(club: Club, playerId: number): Promise<Balances> {
  const wallet = await findWallet(club, { playerId });
  if (!wallet) throw new Error(`Player ${playerId} has no wallet.`);
  return balancesOf(wallet);
}

export function openWallets(trx: Trx, playerIds: number[]): Promise<Wallet[]> {
  return trx
    .insertInto("wallets")
    .columns(["playerId"])
    .expression(sql`select unnest(${playerIds}::bigint[])`)
    .returningAll()
    .execute();
}

/** Writers lock what is being claimed first, then wallets in order of id, so that they do not deadlock. */
export async function lockWallets(trx: Trx, playerIds: number[]): Promise<Map<number, Wallet>> {
  const wallets = await trx
    .selectFrom("wallets")
    .selectAll()
    .where("playerId", "=", sql<number>`any(${playerIds})`)
    .orderBy("playerId")
    .forUpdate()
    .execute();
  return new Map(wallets.map((wallet) => [wallet.playerId, wallet]));
}

export async function lockWallet(trx: Trx, playerId: number): Promise<Wallet> {
  const wallet = (await lockWallets(trx, [playerId])).get(playerId);
  if (!wallet) throw new Error(`Player ${playerId} has no wallet.`);
  return wallet;
}

const nextVersion = defineStep<Pick<Wallet, "playerId" | "version">>(
  "wallet",
  { playerId: "bigint", version: "integer" },
  `update wallets set version = wallets.version + 1 from given
  where wallets.player_id = given.player_id and wallets.version = given.version returning 1`,
);

/** Guards a write that was decided from the player's facts but moves no value. */
export function advanceVersion({ playerId, version }: Wallet): Step {
  return nextVersion({ playerId, version });
}
