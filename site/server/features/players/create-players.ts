import type { Generated, Insertable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import type { Flags } from "#shared/rules/flags.ts";
import { earn } from "#shared/rules/holdings.ts";
import type { Gender } from "#shared/rules/person.ts";
import { holdingsOf, openWallets, type Posting, pointsExpiry, postEach, type Wallet } from "../ledger/index.ts";
import { personHash } from "./exclusion.ts";

export type PlayerStatus = "unactivated" | "active" | "deactivated" | "suspended" | "erased";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    players: {
      id: Generated<number>;
      email: string;
      passwordHash: string | null;
      status: PlayerStatus;
      firstName: string;
      lastName: string;
      birthDate: ClubDay;
      phone: string | null;
      gender: Gender | null;
      homeAddress: Address | null;
      language: Generated<Language>;
      flagOverrides: Generated<Partial<Flags>>;
      verifiedAt: Date | null;
      excludedUntil: Date | null;
      mailTopics: Generated<string[]>;
      personHash: Hash | null;
      registeredAt: Date;
    };
  }
}

export type NewPlayer = Omit<Insertable<Tables["players"]>, "registeredAt" | "personHash"> & {
  points?: number;
  tokens?: number;
};

/** Keeps one statement's parameters well under PostgreSQL's limit. */
const BATCH_SIZE = 1000;

async function createBatch(club: Club, trx: Trx, players: NewPlayer[]): Promise<number[]> {
  const now = club.now();
  const rows = await trx
    .insertInto("players")
    .values(
      players.map(({ points, tokens, ...player }) => ({
        ...player,
        email: normaliseEmail(player.email),
        personHash: personHash(club, player),
        registeredAt: now,
      })),
    )
    .returning("id")
    .execute();
  const ids = rows.map((row) => row.id);
  const wallets = new Map((await openWallets(trx, ids)).map((wallet) => [wallet.playerId, wallet]));

  for (const currency of ["points", "tokens"] as const) {
    const expiresOn = currency === "points" ? pointsExpiry(club, club.today()) : null;
    const openings = ids.flatMap((id, index): [Wallet, Posting][] => {
      const [wallet, amount] = [wallets.get(id), players[index]?.[currency]];
      if (!wallet || !amount) return [];
      const change = earn(holdingsOf(wallet, currency), amount);
      const sourceKey = `opening:${currency}:${id}`;
      return [
        [
          wallet,
          { currency, change, reason: "opening", counterAccount: "opening", sourceKey, occurredAt: now, expiresOn },
        ],
      ];
    });
    if (openings.length > 0) for (const wallet of await postEach(trx, openings)) wallets.set(wallet.playerId, wallet);
  }
  return ids;
}

/** Stores players, each with a wallet and any opening balances. Returns their ids in order. */
export async function createPlayers(club: Club, trx: Trx, players: NewPlayer[]): Promise<number[]> {
  const ids: number[] = [];
  for (let start = 0; start < players.length; start += BATCH_SIZE) {
    ids.push(...(await createBatch(club, trx, players.slice(start, start + BATCH_SIZE))));
  }
  return ids;
}
