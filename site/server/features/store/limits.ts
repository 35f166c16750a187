import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { LimitStanding } from "#shared/contracts/store.ts";
import { addDays, clubInstant } from "#shared/rules/club-time.ts";
import { nextPeriodStart, periodStart } from "#shared/rules/frequency-cap.ts";
import {
  changeOwnLimit,
  LIMIT_PERIODS,
  type LimitPeriod,
  ownLimitAt,
  remainingCents,
  tightest,
} from "#shared/rules/purchase-limits.ts";
import { lockActivePlayer } from "../players/index.ts";
import { UNFINISHED } from "./orders.ts";
import { readShopper, saveShopper } from "./shoppers.ts";
import type { OrderRow, OwnLimits } from "./tables.ts";

const LONGEST_PERIOD_DAYS = 31;

export interface Spending {
  limits: OwnLimits;
  /** Unfinished orders that still hold their amount, and orders that were paid lately. */
  orders: OrderRow[];
}

export async function readSpending(club: Club, db: Db, playerId: number): Promise<Spending> {
  const since = clubInstant(addDays(club.today(), -LONGEST_PERIOD_DAYS), "00:00", club.settings.timeZone);
  const orders = await db
    .selectFrom("orders")
    .selectAll()
    .where("playerId", "=", playerId)
    .where(
      sql<boolean>`(paid_at >= ${since} and status <> 'refunded' or status = any(${UNFINISHED}) and due_at > ${club.now()})`,
    )
    .execute();
  return { orders, limits: (await readShopper(db, playerId)).limits };
}

const sumOf = (orders: OrderRow[]): number => orders.reduce((sum, order) => sum + order.totalCents, 0);

/** A payment counts on the day that it is made, so an order that is open at midnight counts toward the new day. */
export function standingsOf(club: Club, { limits, orders }: Spending): LimitStanding[] {
  const { timeZone, store } = club.settings;
  const ofClub = { day: store.dailyLimitCents, week: store.weeklyLimitCents, month: store.monthlyLimitCents };
  const today = club.today();
  const heldCents = sumOf(orders.filter(({ paidAt }) => !paidAt));
  return LIMIT_PERIODS.map((period) => {
    const start = clubInstant(periodStart(period, today), "00:00", timeZone);
    const usedCents = heldCents + sumOf(orders.filter(({ paidAt }) => paidAt && paidAt >= start));
    const { cents: ownCents, next } = ownLimitAt(limits[period], club.now());
    return {
      ...{ period, clubCents: ofClub[period], ownCents, next, usedCents, heldCents },
      remainingCents: remainingCents(ofClub[period], ownCents, usedCents),
      resetsOn: nextPeriodStart(period, today),
    };
  });
}

/** The tightest of the limits that spending this much more would pass, counting only these orders. */
export function limitPassed(
  club: Club,
  { limits, orders }: Spending,
  cents: number,
  counts: (order: OrderRow) => unknown,
): LimitStanding | undefined {
  const standing = tightest(standingsOf(club, { limits, orders: orders.filter(counts) }));
  return cents > (standing?.remainingCents ?? cents) ? standing : undefined;
}

/** `resumed` is an unfinished order that is being taken up again, and so does not count against itself. */
export function refuseIfOverLimit(club: Club, spending: Spending, cents: number, resumed?: OrderRow): void {
  const passed = limitPassed(club, spending, cents, (order) => order !== resumed);
  if (!passed) return;
  const limit = passed.remainingCents ?? 0;
  const lapses = spending.orders.filter((order) => !order.paidAt && order.status !== "pending" && order !== resumed);
  // Where waiting for an abandoned order to lapse would be enough, the player is told that and not "tomorrow".
  if (!limitPassed(club, spending, cents, (order) => order !== resumed && !lapses.includes(order))) {
    const lockedUntil = new Date(Math.max(...lapses.map(({ dueAt }) => dueAt.getTime()))).toISOString();
    refuse("store.limitHeld", { limit, lockedUntil });
  }
  refuse("store.limitReached", { kind: passed.period, limit, day: passed.resetsOn });
}

export async function readPurchaseLimits(club: Club, playerId: number): Promise<LimitStanding[]> {
  return standingsOf(club, await readSpending(club, club.db, playerId));
}

export async function setOwnLimits(
  club: Club,
  playerId: number,
  changes: { [Period in LimitPeriod]?: number | null | undefined },
): Promise<void> {
  await club.transaction(async (trx) => {
    await lockActivePlayer(trx, playerId);
    const { limits } = await readShopper(trx, playerId);
    for (const period of LIMIT_PERIODS) {
      const cents = changes[period];
      if (cents !== undefined) limits[period] = changeOwnLimit(limits[period], cents, club.now());
    }
    await saveShopper(trx, playerId, { limits });
  });
}
