import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type PaymentCheck, paymentNeeds } from "#shared/rules/prize-claims.ts";
import { passOn, tellWinner, withAward } from "./awards.ts";
import type { Award } from "./tables.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    ineligiblePlayers: { playerId: number; reason: string; markedBy: string; markedAt: Date };
  }
}

/** An award that is still to be claimed or paid, as staff see it. */
export interface OpenAward extends Award {
  email: string;
  firstName: string;
  lastName: string;
  /** A ticket behind the winner's entries was cancelled after the close. */
  isDisputed: boolean;
  /** Marked since the drawing. */
  isIneligible: boolean;
  missingChecks: PaymentCheck[];
  approversNeeded: number;
}

function flagsOf({ isDisputed, isIneligible }: Pick<OpenAward, "isDisputed" | "isIneligible">): string[] {
  return [...(isDisputed ? ["disputed"] : []), ...(isIneligible ? ["ineligible"] : [])];
}

/** Oldest first. */
export async function openAwards(club: Club, db: Db, ids?: number[]): Promise<OpenAward[]> {
  const theirs = sql`player_id = awards.player_id`;
  const awards = await db
    .selectFrom("awards")
    .innerJoin("players", "players.id", "playerId")
    .selectAll("awards")
    .select(["email", "firstName", "lastName"])
    .select([
      sql<boolean>`exists (select from drawing_entries where drawing_id = awards.drawing_id and ${theirs} and disputed)`.as(
        "isDisputed",
      ),
      sql<boolean>`exists (select from ineligible_players where ${theirs})`.as("isIneligible"),
    ])
    .where("awards.status", "in", ["unclaimed", "claimed"])
    .$if(ids !== undefined, (query) => query.where("awards.id", "=", sql<number>`any(${ids})`))
    .orderBy("awards.id")
    .execute();
  return awards.map((award) => {
    const flags = flagsOf(award);
    const isFlagged = flags.length > 0;
    const { checks, approvers } = paymentNeeds({ ...award, isFlagged }, club.settings.drawings.checksFromCents);
    // Whoever checked eligibility before a flag was raised could not have weighed it.
    const isOutdated = flags.some((flag) => !award.checks.eligibility?.flags.includes(flag));
    const missingChecks = checks.filter((check) => !award.checks[check] || (check === "eligibility" && isOutdated));
    return { ...award, missingChecks, approversNeeded: approvers };
  });
}

function refuseIfEnded({ status }: Award): void {
  if (status === "paid") refuse("prize.alreadyPaid");
  if (status === "expired" || status === "disqualified") refuse("prize.passedOn");
}

/** Records that a member of staff has made a check, and that the winner passed it. */
export function recordCheck(club: Club, id: number, check: PaymentCheck, by: string, note: string): Promise<void> {
  return withAward(club, id, async (trx, award) => {
    refuseIfEnded(award);
    const [open] = await openAwards(club, trx, [id]);
    if (open?.status !== "claimed") refuse("prize.notClaimed");
    const earlier = award.checks[check];
    if (earlier && !open.missingChecks.includes(check)) return;
    const checks = {
      ...award.checks,
      ...(earlier && { [`${check} of ${earlier.at}`]: earlier }),
      [check]: { by, note, at: club.now().toISOString(), flags: flagsOf(open) },
    };
    await trx.updateTable("awards").set({ checks }).where("id", "=", id).execute();
  });
}

/** `by` must name one person always in the same way. The last approval that is needed marks the prize as paid. */
export function approvePayment(club: Club, id: number, by: string): Promise<"paid" | "needsSecondApprover"> {
  return withAward(club, id, async (trx, award) => {
    refuseIfEnded(award);
    const [open] = await openAwards(club, trx, [id]);
    if (open?.status !== "claimed") refuse("prize.notClaimed");
    if (open.missingChecks.length > 0) refuse("prize.checksMissing", { cause: open.missingChecks.join(", ") });
    if (award.approvers.includes(by)) refuse("prize.sameApprover");

    const approvers = [...award.approvers, by];
    const isPaid = approvers.length >= open.approversNeeded;
    const paid = isPaid ? ({ status: "paid", endedAt: club.now(), endedBy: by } as const) : {};
    await trx
      .updateTable("awards")
      .set({ approvers, ...paid })
      .where("id", "=", id)
      .execute();
    if (!isPaid) return "needsSecondApprover";
    await tellWinner(club, trx, "paid", award);
    return "paid";
  });
}

/** The winner is told the reason. The public sees only that the prize passed on. */
export function disqualify(club: Club, id: number, by: string, reason: string): Promise<void> {
  return withAward(club, id, async (trx, award) => {
    refuseIfEnded(award);
    await passOn(club, trx, award, { status: "disqualified", endedBy: by, reason });
  });
}

/** Their entries stay in every file, and a prize that falls to them goes straight to an alternate. Null lifts it. */
export async function markIneligible(
  club: Club,
  db: Db,
  playerId: number,
  mark: { markedBy: string; reason: string } | null,
): Promise<void> {
  if (!mark) return void (await db.deleteFrom("ineligiblePlayers").where("playerId", "=", playerId).execute());
  const marked = { ...mark, markedAt: club.now() };
  await db
    .insertInto("ineligiblePlayers")
    .values({ playerId, ...marked })
    .onConflict((conflict) => conflict.column("playerId").doUpdateSet(marked))
    .execute();
}
