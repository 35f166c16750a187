import type { Generated, Selectable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Tables, Trx } from "#server/platform/database/tables.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Attempt, IdentityFacts, RejectionReason } from "#shared/rules/identity.ts";
import { identityOf, lockPlayer, type Player } from "../players/index.ts";
import { providerOf } from "./provider.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    identityAttempts: Attempt & {
      id: Generated<number>;
      playerId: number;
      personHash: Hash;
      detailsHash: Hash;
      /** Null until the provider has answered, and for a document. */
      providerId: string | null;
      providerUrl: string | null;
      /** When the provider was last asked for news. */
      askedAt: Date | null;
      reason: RejectionReason | null;
      decidedBy: string | null;
      decidedAt: Date | null;
      dueAt: Date;
    };
    identityDocuments: { attemptId: number; sealedImage: string };
  }
}

export type StoredAttempt = Selectable<Tables["identityAttempts"]>;

export interface Facts extends IdentityFacts {
  player: Player;
  attempts: StoredAttempt[];
  pending: StoredAttempt | undefined;
  /** Of the profile as it is now. */
  detailsHash: Hash;
}

async function factsOf(club: Club, db: Db, player: Player): Promise<Facts> {
  const rows = await db
    .selectFrom("identityAttempts")
    .selectAll()
    .where("playerId", "=", player.id)
    .orderBy("id", "desc")
    .execute();
  // PostgreSQL writes a uuid with dashes.
  const attempts = rows.map((row) => ({ ...row, detailsHash: row.detailsHash.replaceAll("-", "") }));
  return {
    player,
    attempts,
    pending: attempts.find(({ status }) => status === "pending"),
    detailsHash: club.keyedHash("verified details", identityOf(player)),
    isVerified: player.verifiedAt !== null,
    hasProvider: providerOf(club) !== undefined,
    maxAttempts: club.settings.identity.maxAttempts,
  };
}

export async function readFacts(club: Club, playerId: number): Promise<Facts> {
  const player = await club.db.selectFrom("players").selectAll().where("id", "=", playerId).executeTakeFirstOrThrow();
  return factsOf(club, club.db, player);
}

/** Holds the player's row, so that neither the profile nor the attempts change before the transaction ends. */
export async function lockFacts(club: Club, trx: Trx, playerId: number): Promise<Facts> {
  return factsOf(club, trx, await lockPlayer(trx, playerId));
}
