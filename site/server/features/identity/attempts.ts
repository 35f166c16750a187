import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { identityLetters } from "#shared/i18n/identity-letters.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import {
  type AttemptKind,
  type AttemptStatus,
  DOCUMENT_DAYS,
  hasStartedTooMany,
  identityStanding,
} from "#shared/rules/identity.ts";
import { mailPlayers } from "../mail/index.ts";
import { type Facts, lockFacts, type StoredAttempt } from "./facts.ts";

/** How long an attempt waits for its verdict. */
export const WAIT_MS = DOCUMENT_DAYS * DAY_MS;

export function refuseUnlessOpen(club: Club, facts: Facts, kind: AttemptKind): void {
  if (!identityStanding(facts, club.now()).open.includes(kind)) refuse("identity.notOpen");
  if (!facts.player.homeAddress || !facts.player.phone) refuse("identity.profileIncomplete");
  if (hasStartedTooMany(facts, kind, club.now())) refuse("identity.tooMany");
}

/** Starts an attempt on the profile as it stands, in place of any that is waiting. */
export async function startAttempt(
  club: Club,
  trx: Trx,
  playerId: number,
  kind: AttemptKind,
  waitMs: number,
): Promise<{ id: number; player: Facts["player"] }> {
  const facts = await lockFacts(club, trx, playerId);
  refuseUnlessOpen(club, facts, kind);
  if (facts.pending) await settle(club, trx, facts.pending, { status: "expired" });
  const { player, detailsHash } = facts;
  const personHash = player.personHash ?? refuse("identity.profileIncomplete");
  const startedAt = club.now();
  const dueAt = new Date(startedAt.getTime() + waitMs);
  const { id } = await trx
    .insertInto("identityAttempts")
    .values({ playerId, kind, status: "pending", personHash, detailsHash, startedAt, dueAt })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { id, player };
}

/** A person stays tied to the account that they passed on, even once that account's details have changed. */
async function hasOtherAccount(trx: Trx, { playerId, personHash }: StoredAttempt): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${`identity ${personHash}`}, 0))`.execute(trx);
  const holders = await trx
    .selectFrom("identityAttempts")
    .select("playerId")
    .where("personHash", "=", personHash)
    .where("status", "=", "passed")
    .execute();
  return holders.length > 0 && !holders.some((holder) => holder.playerId === playerId);
}

export interface Ending extends Partial<Pick<StoredAttempt, "reason" | "decidedBy">> {
  status: "passed" | "failed" | "expired";
  /** Staff have found that this is another person of the same name and birth date. */
  isNamesake?: boolean | undefined;
}

/**
 * Ends an attempt, and deletes its document. A pass verifies the player only if the profile is still the one
 * that was judged, and the person has no other account. Returns how it ended, or null if it already had.
 */
export async function settle(
  club: Club,
  trx: Trx,
  { id, playerId }: Pick<StoredAttempt, "id" | "playerId">,
  { isNamesake, ...ending }: Ending,
): Promise<AttemptStatus | null> {
  const { pending, detailsHash } = await lockFacts(club, trx, playerId);
  if (pending?.id !== id) return null;
  let status: AttemptStatus = ending.status;
  if (status === "passed" && pending.detailsHash !== detailsHash) status = "expired";
  if (status === "passed" && (await hasOtherAccount(trx, pending)) && !isNamesake) status = "duplicate";
  // The document stays, for its reviewer to look again.
  if (status === "duplicate" && pending.kind === "document") return status;

  const decidedAt = club.now();
  await trx
    .updateTable("identityAttempts")
    .set({ ...ending, status, decidedAt, providerUrl: null })
    .where("id", "=", id)
    .execute();
  await trx.deleteFrom("identityDocuments").where("attemptId", "=", id).execute();
  if (status === "passed")
    await trx.updateTable("players").set({ verifiedAt: decidedAt }).where("id", "=", playerId).execute();
  return status;
}

/** Ends the attempts that have waited too long, which is what deletes a document that nobody reviewed. */
export async function lapseIdentityAttempts(club: Club): Promise<void> {
  const due = await club.db
    .selectFrom("identityAttempts")
    .select(["id", "playerId", "kind"])
    .where("status", "=", "pending")
    .where("dueAt", "<=", club.now())
    .execute();
  for (const attempt of due) {
    await club.transaction(async (trx) => {
      if ((await settle(club, trx, attempt, { status: "expired" })) && attempt.kind === "document") {
        await mailPlayers(club, trx, [attempt.playerId], ({ language }) => identityLetters[language].lapsed);
      }
    });
  }
}
