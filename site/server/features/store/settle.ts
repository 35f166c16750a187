// What paying for an order and reversing it do. The caller holds `lockOrder`.
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { withQuantity } from "#shared/rules/cart.ts";
import { earn, takeBack } from "#shared/rules/holdings.ts";
import { holdingsOf, lockWallet, post } from "../ledger/index.ts";
import { mailPlayers } from "../mail/index.ts";
import { receiptLetter, reversalLetter } from "./letters.ts";
import { readShopper, saveShopper } from "./shoppers.ts";
import type { OrderRow } from "./tables.ts";

export type Reversal = "refunded" | "chargedBack";
type Payment = Pick<OrderRow, "paymentId" | "transactionId">;

const COUNTER_ACCOUNT = "sales";

async function takeOutOfCart(trx: Trx, { playerId, lines }: OrderRow): Promise<void> {
  const { cart } = await readShopper(trx, playerId);
  const bought = (bundleId: number): number => lines.find(({ id }) => id === bundleId)?.quantity ?? 0;
  const rest = cart.reduce(
    (items, { bundleId, quantity }) => withQuantity(items, bundleId, quantity - bought(bundleId)),
    cart,
  );
  if (cart.length > 0) await saveShopper(trx, playerId, { cart: rest });
}

export async function creditOrder(club: Club, trx: Trx, order: OrderRow, payment: Payment): Promise<void> {
  const { id, playerId, tokens } = order;
  const { paymentId, transactionId } = payment;
  const paidAt = club.now();
  const paid = trx.updateTable("orders").set({ paidAt, paymentId, transactionId }).where("id", "=", id);
  // The reversal overtook the sale: the money came and went, and no tokens are due.
  if (order.reversedAt) return void (await paid.execute());

  await paid.set({ status: "paid" }).execute();
  const wallet = await lockWallet(trx, playerId);
  await post(trx, wallet, {
    currency: "tokens",
    change: earn(holdingsOf(wallet, "tokens"), tokens),
    reason: "purchase",
    counterAccount: COUNTER_ACCOUNT,
    sourceKey: `order:${id}`,
    occurredAt: paidAt,
  });
  await takeOutOfCart(trx, order);
  await mailPlayers(club, trx, [playerId], ({ language }) => receiptLetter(club, order, paidAt, language));
}

/** Takes the tokens back, once. Those that are already spent become owed. */
export async function reverseOrder(club: Club, trx: Trx, order: OrderRow, status: Reversal): Promise<void> {
  const { id, playerId, tokens } = order;
  if (order.reversedAt) return;
  const reversedAt = club.now();
  await trx.updateTable("orders").set({ status, reversedAt }).where("id", "=", id).execute();
  if (!order.paidAt) return;

  const wallet = await lockWallet(trx, playerId);
  const { owedTokens } = await post(trx, wallet, {
    currency: "tokens",
    change: takeBack(holdingsOf(wallet, "tokens"), tokens),
    reason: "refund",
    counterAccount: COUNTER_ACCOUNT,
    sourceKey: `reversal:order:${id}`,
    occurredAt: reversedAt,
  });
  await mailPlayers(club, trx, [playerId], ({ language }) => reversalLetter(club, order, status, owedTokens, language));
}
