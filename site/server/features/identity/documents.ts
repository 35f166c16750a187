import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { identityLetters } from "#shared/i18n/identity-letters.ts";
import type { Address } from "#shared/rules/address.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { RejectionReason } from "#shared/rules/identity.ts";
import { mailPlayers } from "../mail/index.ts";
import { cleanImage } from "../uploads/index.ts";
import { refuseUnlessOpen, settle, startAttempt, WAIT_MS } from "./attempts.ts";
import { readFacts } from "./facts.ts";

/** What a reviewer compares with the picture. */
export interface WaitingDocument {
  id: number;
  playerId: number;
  email: string;
  firstName: string;
  lastName: string;
  birthDate: ClubDay;
  homeAddress: Address | null;
  sentAt: Date;
  deletedAt: Date;
  /** Other players who were verified under this name and birth date. */
  namesakeIds: number[];
}

export type Verdict = { status: "passed"; isNamesake?: boolean } | { status: "failed"; reason: RejectionReason };

/** Keeps only the picture's pixels, encrypted, until staff decide or its time is up. */
export async function submitDocument(club: Club, playerId: number, file: Buffer): Promise<void> {
  // Asked before the costly decoding too.
  refuseUnlessOpen(club, await readFacts(club, playerId), "document");
  const sealedImage = club.seal((await cleanImage(file)).bytes.toString("base64"));
  await club.transaction(async (trx) => {
    const { id } = await startAttempt(club, trx, playerId, "document", WAIT_MS);
    await trx.insertInto("identityDocuments").values({ attemptId: id, sealedImage }).execute();
  });
}

/** Oldest first. */
export async function listDocuments(
  { db }: Club,
  { page, size }: { page: number; size: number },
): Promise<{ items: WaitingDocument[]; total: number }> {
  const { total } = await db
    .selectFrom("identityDocuments")
    .select(sql<number>`count(*)::int`.as("total"))
    .executeTakeFirstOrThrow();
  const items = await db
    .selectFrom("identityDocuments")
    .innerJoin("identityAttempts as attempt", "attempt.id", "attemptId")
    .innerJoin("players", "players.id", "attempt.playerId")
    .select(["attempt.id", "playerId", "email", "firstName", "lastName", "birthDate", "homeAddress"])
    .select(["startedAt as sentAt", "dueAt as deletedAt"])
    .select(
      sql<number[]>`to_json(array(
        select distinct player_id from identity_attempts
        where person_hash = attempt.person_hash and status = 'passed' and player_id <> attempt.player_id))`.as(
        "namesakeIds",
      ),
    )
    .orderBy("attemptId")
    .offset(page * size)
    .limit(size)
    .execute();
  return { items, total };
}

/** The picture as WebP, or null once it has been deleted. */
export async function readDocument(club: Club, id: number): Promise<Buffer | null> {
  const document = await club.db
    .selectFrom("identityDocuments")
    .select("sealedImage")
    .where("attemptId", "=", id)
    .executeTakeFirst();
  return document ? Buffer.from(club.unseal(document.sealedImage), "base64") : null;
}

/**
 * Deletes the picture and tells the player. `expired` means that the profile has changed since it was sent.
 * `duplicate` means that this person has another account, and null that no such document is waiting: nothing changes.
 */
export function decideDocument(club: Club, id: number, verdict: Verdict, decidedBy: string): ReturnType<typeof settle> {
  return club.transaction(async (trx) => {
    const attempt = await trx
      .selectFrom("identityAttempts")
      .select(["id", "playerId"])
      .where("id", "=", id)
      .where("kind", "=", "document")
      .executeTakeFirst();
    const status = attempt ? await settle(club, trx, attempt, { ...verdict, decidedBy }) : null;
    if (!attempt || !status || status === "duplicate") return status;
    await mailPlayers(club, trx, [attempt.playerId], ({ language }) => {
      const letters = identityLetters[language];
      if (verdict.status === "failed") return letters.failed(verdict.reason);
      return status === "passed" ? letters.passed : letters.failed("mismatch");
    });
    return status;
  });
}
