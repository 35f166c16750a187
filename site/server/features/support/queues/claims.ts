import type { Club } from "#server/platform/club.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Claim } from "#shared/contracts/desk-claims.ts";
import { PAYMENT_CHECKS } from "#shared/rules/prize-claims.ts";
import {
  approvePayment,
  disqualify,
  markIneligible,
  type OpenAward,
  openAwards,
  recordCheck,
} from "../../drawings/index.ts";
import { withPlayer } from "../with-player.ts";

function claimOf(award: OpenAward, status: Claim["status"]): Claim {
  const { id, playerId, email, drawingId, prizeName, valueCents, address, isDisputed, isIneligible } = award;
  const { missingChecks, approvers, approversNeeded } = award;
  const checks = PAYMENT_CHECKS.flatMap((check) => {
    const made = award.checks[check];
    return made && !missingChecks.includes(check) ? { check, by: made.by, at: made.at, note: made.note } : [];
  });
  return {
    ...{ id, playerId, email, drawingId, prizeName, valueCents, status, address, isDisputed, isIneligible },
    ...{ checks, missingChecks, approvers, approversNeeded },
    playerName: `${award.firstName} ${award.lastName}`,
    claimBy: award.claimBy.toISOString(),
  };
}

async function winnerOf({ db }: Club, id: number): Promise<number> {
  const award = await db.selectFrom("awards").select("playerId").where("id", "=", id).executeTakeFirst();
  return award?.playerId ?? refuse("request.notFound");
}

/** Whoever checks or approves is the member of staff who is signed in, so two approvals are two accounts. */
export const claimQueue = {
  async "GET /staff/claims"({ club, query: { status, page, size } }) {
    const matching = club.db.selectFrom("awards").where("status", "=", status);
    const [shown, { total }] = await Promise.all([
      matching
        .select("id")
        .orderBy("id")
        .limit(size)
        .offset(page * size)
        .execute(),
      matching.select(({ fn }) => fn.countAll<number>().as("total")).executeTakeFirstOrThrow(),
    ]);
    const awards = await openAwards(
      club,
      club.db,
      shown.map(({ id }) => id),
    );
    return { items: awards.map((award) => claimOf(award, status)), total };
  },
  async "POST /staff/claims/{id}/checks"({ club, caller, params, body, audit }) {
    audit.playerIds.push(await winnerOf(club, params.id));
    await recordCheck(club, params.id, body.check, caller.email, body.note);
  },
  async "POST /staff/claims/{id}/approve"({ club, caller, params, audit }) {
    audit.playerIds.push(await winnerOf(club, params.id));
    return { outcome: await approvePayment(club, params.id, caller.email) };
  },
  async "POST /staff/claims/{id}/disqualify"({ club, caller, params, body, audit }) {
    audit.playerIds.push(await winnerOf(club, params.id));
    await disqualify(club, params.id, caller.email, body.reason);
  },
  "PUT /staff/players/{id}/ineligibility": ({ club, caller, params, body }) =>
    withPlayer(club, params.id, (trx, { id }) => markIneligible(club, trx, id, { markedBy: caller.email, ...body })),
  "DELETE /staff/players/{id}/ineligibility": ({ club, params }) => markIneligible(club, club.db, params.id, null),
} satisfies Routes;
