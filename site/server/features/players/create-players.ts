import type { Generated, Insertable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import type { Flags } from "#shared/rules/flags.ts";
import type { Gender } from "#shared/rules/person.ts";
import { openWallets, postOpeningBalances } from "../ledger/index.ts";
import { noteExclusionPeriods, personHash } from "./exclusion.ts";

/** A `held` player matched an exclusion on joining or on changing their name, and waits for staff. */
export type PlayerStatus = "held" | "active" | "deactivated" | "suspended" | "erased";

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
      erasedAt: Date | null;
    };
  }
}

export type NewPlayer = Omit<Insertable<Tables["players"]>, "registeredAt" | "personHash"> & {
  registeredAt?: Date | undefined;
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
        registeredAt: player.registeredAt ?? now,
      })),
    )
    .returning("id")
    .execute();
  const ids = rows.map((row) => row.id);
  await noteExclusionPeriods(
    club,
    trx,
    ids.filter((_, place) => players[place]?.excludedUntil),
  );
  const openings = new Map(ids.map((id, place) => [id, { ...players[place], sourceKey: String(id) }]));
  await postOpeningBalances(club, trx, await openWallets(trx, ids), openings);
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
