import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Db, Trx } from "#server/platform/database/tables.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Cart, Order } from "#shared/contracts/store.ts";
import { lockPlayer, type Player } from "../players/index.ts";
import { readShopper } from "./shoppers.ts";
import type { OrderRow } from "./tables.ts";

/** A declined order is among them, because the provider's page still takes another card for it. */
export const UNFINISHED: OrderRow["status"][] = ["open", "declined", "pending"];

export function describeOrder(row: OrderRow, now: Date): Order {
  const { id, lines, tokens, totalCents, placedAt, paidAt, dueAt } = row;
  const status = ["open", "pending"].includes(row.status) && dueAt <= now ? "lapsed" : row.status;
  return { id, status, lines, tokens, totalCents, placedAt: placedAt.toISOString(), paidAt: paidAt?.toJSON() ?? null };
}

export async function listOrders(
  club: Club,
  playerId: number,
  query: DayRange & Paging,
): Promise<{ items: Order[]; total: number }> {
  const matching = club.db
    .selectFrom("orders")
    .selectAll()
    .where("playerId", "=", playerId)
    .where(withinDays("placedAt", query, club.settings.timeZone));
  const { items, total } = await newestPage(matching, ["placedAt", "id"], query);
  return { items: items.map((row) => describeOrder(row, club.now())), total };
}

function orderRow(db: Db, id: string): Promise<OrderRow | undefined> {
  return db.selectFrom("orders").selectAll().where("id", "=", id).executeTakeFirst();
}

/** For staff: an order, whose it is, and the provider's numbers for it. */
export async function findOrder(
  club: Club,
  id: string,
): Promise<(Order & Pick<OrderRow, "playerId" | "paymentId" | "transactionId">) | null> {
  const row = await orderRow(club.db, id);
  if (!row) return null;
  const { playerId, paymentId, transactionId } = row;
  return { ...describeOrder(row, club.now()), playerId, paymentId, transactionId };
}

export async function readOwnOrder(club: Club, playerId: number, id: string): Promise<Order> {
  const row = await orderRow(club.db, id);
  return row?.playerId === playerId ? describeOrder(row, club.now()) : refuse("request.notFound");
}

export async function readCart(club: Club, playerId: number): Promise<Cart> {
  const latest = await club.db
    .selectFrom("orders")
    .selectAll()
    .where("playerId", "=", playerId)
    .orderBy("placedAt", "desc")
    .limit(1)
    .executeTakeFirst();
  const { cart: items } = await readShopper(club.db, playerId);
  if (!latest) return { items, lastOrder: null };
  const { id, status, tokens, totalCents } = describeOrder(latest, club.now());
  return { items, lastOrder: { id, status, tokens, totalCents } };
}

/** Every change to an order holds its player's lock, so orders, limits and notices take turns for each player. */
export async function lockOrder(trx: Trx, id: string): Promise<{ order: OrderRow; player: Player } | null> {
  const seen = await orderRow(trx, id);
  if (!seen) return null;
  const player = await lockPlayer(trx, seen.playerId);
  return { order: (await orderRow(trx, id)) ?? seen, player };
}
