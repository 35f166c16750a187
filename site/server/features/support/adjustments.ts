import { type Generated, type Selectable, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Tables, Trx } from "#server/platform/database/tables.ts";
import type { Idempotency } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { AdjustmentStatus } from "#shared/contracts/desk-adjustments.ts";
import { needsApproval, UNAPPROVED_DAYS } from "#shared/rules/adjustments.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { type Currency, earn, takeBack } from "#shared/rules/holdings.ts";
import { holdingsOf, lockWallet, pointsExpiry, post, type Wallet } from "../ledger/index.ts";
import { withPlayer } from "./with-player.ts";

interface Request {
  playerId: number;
  currency: Currency;
  amount: number;
  reason: string;
  askedBy: string;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    adjustments: Request & {
      id: Generated<number>;
      status: AdjustmentStatus;
      askedAt: Date;
      decidedBy: string | null;
      decidedAt: Date | null;
    };
  }
}

export type Adjustment = Selectable<Tables["adjustments"]>;

/** An adjustment corrects a balance, and never puts a player in debt. */
function refuseIfTooMuch(wallet: Wallet, { currency, amount }: Request): void {
  const { available } = holdingsOf(wallet, currency);
  if (available + amount < 0) refuse("adjustment.tooMuch", { field: "amount", limit: available });
}

async function apply(club: Club, trx: Trx, wallet: Wallet, { id, currency, amount }: Adjustment): Promise<void> {
  const holdings = holdingsOf(wallet, currency);
  await post(trx, wallet, {
    currency,
    change: amount > 0 ? earn(holdings, amount) : takeBack(holdings, -amount),
    reason: "adjustment",
    counterAccount: "adjustments",
    sourceKey: `adjustment:${id}`,
    occurredAt: club.now(),
    expiresOn: amount > 0 && currency === "points" ? pointsExpiry(club, club.today()) : null,
  });
}

async function unapprovedLately(trx: Trx, { playerId, currency }: Request, now: Date): Promise<number> {
  const { moved } = await trx
    .selectFrom("adjustments")
    .select(sql<number>`coalesce(sum(abs(amount)), 0)::bigint`.as("moved"))
    .where("playerId", "=", playerId)
    .where("currency", "=", currency)
    .where("status", "=", "applied")
    .where("decidedBy", "is", null)
    .where("askedAt", ">", new Date(now.getTime() - UNAPPROVED_DAYS * DAY_MS))
    .executeTakeFirstOrThrow();
  return moved;
}

/** Applies it at once, or leaves it for a second person. The player's lock makes requests take turns at the threshold. */
export function adjustBalance(
  club: Club,
  request: Request,
  idempotency: Idempotency | null,
): Promise<{ adjustmentId: number; status: AdjustmentStatus }> {
  return withPlayer(
    club,
    request.playerId,
    async (trx, { id, excludedUntil }) => {
      const askedAt = club.now();
      const wallet = await lockWallet(trx, id);
      refuseIfTooMuch(wallet, request);
      const mustWait = needsApproval({
        amount: request.amount,
        unapproved: await unapprovedLately(trx, request, askedAt),
        threshold: club.settings.desk.approvalAbove[request.currency],
        isExcluded: excludedUntil !== null && excludedUntil > askedAt,
      });
      const adjustment = await trx
        .insertInto("adjustments")
        .values({ ...request, askedAt, status: mustWait ? "waiting" : "applied" })
        .returningAll()
        .executeTakeFirstOrThrow();
      if (!mustWait) await apply(club, trx, wallet, adjustment);
      return { adjustmentId: adjustment.id, status: adjustment.status };
    },
    idempotency,
  );
}

/** Whoever asked may decline their own request, but not approve it. */
export async function decideAdjustment(
  club: Club,
  id: number,
  status: "applied" | "declined",
  decidedBy: string,
  idempotency: Idempotency | null,
): Promise<{ playerId: number }> {
  const read = (db = club.db): Promise<Adjustment | undefined> =>
    db.selectFrom("adjustments").selectAll().where("id", "=", id).executeTakeFirst();
  const { playerId } = (await read()) ?? refuse("request.notFound");
  return withPlayer(
    club,
    playerId,
    async (trx) => {
      const adjustment = await read(trx);
      if (adjustment?.status !== "waiting") refuse("desk.notWaiting");
      if (status === "applied") {
        if (adjustment.askedBy === decidedBy) refuse("adjustment.ownRequest");
        const wallet = await lockWallet(trx, playerId);
        refuseIfTooMuch(wallet, adjustment);
        await apply(club, trx, wallet, adjustment);
      }
      await trx
        .updateTable("adjustments")
        .set({ status, decidedBy, decidedAt: club.now() })
        .where("id", "=", id)
        .execute();
      return { playerId };
    },
    idempotency,
  );
}
