import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, onceFor } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Billing, Bundle, Order, Quote } from "#shared/contracts/store.ts";
import type { Language } from "#shared/i18n/language.ts";
import { type CartItem, cartLines, cartTotals } from "#shared/rules/cart.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import { PAYMENT_RESULT_PATH } from "#shared/rules/store-paths.ts";
import { refuseIfUnverified } from "../identity/index.ts";
import { refuseUnlessCleared } from "../location/index.ts";
import { checkAddress, checkPerson, lockActivePlayer, refuseIfExcluded } from "../players/index.ts";
import { bundlesOnSale } from "./bundles.ts";
import { readSpending, refuseIfOverLimit } from "./limits.ts";
import { describeOrder } from "./orders.ts";
import { noticeUrlOf, sellerTo } from "./provider.ts";
import { readShopper, saveShopper } from "./shoppers.ts";
import type { OrderRow } from "./tables.ts";

interface OrderRequest {
  caller: PlayerCaller;
  items: CartItem[];
  billing: Billing;
  usesHomeAddress: boolean;
  expectedTotalCents?: number | undefined;
  language: Language;
  idempotency: Idempotency | null;
}

function quoteFor(items: CartItem[], bundles: Bundle[]): Quote {
  const lines = cartLines(items, bundles);
  const { tokens, totalCents } = cartTotals(lines);
  return { lines, tokens, totalCents };
}

/** Refuses what the player may not buy now. Returns their unfinished order of the same bundles, if they have one. */
async function checkPurchase(club: Club, db: Db, playerId: number, quote: Quote): Promise<OrderRow | undefined> {
  const wallet = await db
    .selectFrom("wallets")
    .select("owedTokens")
    .where("playerId", "=", playerId)
    .executeTakeFirst();
  if (wallet?.owedTokens) refuse("store.tokensOwed");
  const spending = await readSpending(club, db, playerId);
  const resumed = spending.orders.find(
    ({ status, lines }) => ["open", "declined"].includes(status) && isDeepStrictEqual(lines, quote.lines),
  );
  refuseIfOverLimit(club, spending, quote.totalCents, resumed);
  return resumed;
}

export async function checkCart(club: Club, caller: PlayerCaller): Promise<Quote> {
  if (!sellerTo(club, caller)) refuse("store.closed");
  refuseIfExcluded(club, caller);
  refuseIfUnverified(caller);
  const quote = quoteFor((await readShopper(club.db, caller.playerId)).cart, await bundlesOnSale(club));
  if (quote.lines.length === 0) refuse("store.cartEmpty");
  await checkPurchase(club, club.db, caller.playerId, quote);
  return quote;
}

export async function placeOrder(club: Club, request: OrderRequest): Promise<Order & { paymentUrl: string }> {
  const { caller, items, billing, language } = request;
  const { playerId } = caller;
  const provider = sellerTo(club, caller) ?? refuse("store.closed");
  const quote = quoteFor(items, await bundlesOnSale(club));

  const { askedAt, ...order } = await onceFor(club, request.idempotency, async (trx) => {
    const { excludedUntil } = await lockActivePlayer(trx, playerId);
    refuseIfExcluded(club, { ...caller, excludedUntil });
    refuseUnlessCleared(club, caller);
    checkPerson(club, { birthDate: billing.birthDate, homeAddress: null });
    checkAddress(billing.address, "billing.address");
    if (quote.lines.length < items.length) refuse("store.bundleUnavailable");
    if ((request.expectedTotalCents ?? quote.totalCents) !== quote.totalCents) refuse("store.priceChanged");
    const resumed = await checkPurchase(club, trx, playerId, quote);

    if (!request.usesHomeAddress) await saveShopper(trx, playerId, { billing });
    const placedAt = club.now();
    const dueAt = new Date(placedAt.getTime() + club.settings.store.orderMinutes * MINUTE_MS);
    const opening = { status: "open", placedAt, dueAt } as const;
    const id = resumed?.id ?? randomBytes(10).toString("hex").toUpperCase();
    const row = await trx
      .insertInto("orders")
      .values({ id, playerId, ...quote, lines: JSON.stringify(quote.lines), ...opening })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(opening))
      .returningAll()
      .executeTakeFirstOrThrow();
    // A retry skips the checks above, so it must get the first page again and never a newly dated one.
    return { ...describeOrder(row, placedAt), askedAt: Date.now() };
  });

  // The address holds personal details, so it is made outside the answer that is kept for a retry.
  const { email } = await club.db
    .selectFrom("players")
    .select("email")
    .where("id", "=", playerId)
    .executeTakeFirstOrThrow();
  const back = (status: string): string =>
    `${club.config.publicOrigin}${PAYMENT_RESULT_PATH}?status=${status}&lang=${language}`;
  const paymentUrl = provider.paymentUrl({
    orderId: order.id,
    totalCents: order.totalCents,
    customerId: club.keyedHash("payment customer", String(playerId)),
    buyer: { ...billing, email },
    language,
    returnUrls: { success: back("OK"), pending: back("PENDING"), error: back("FAIL"), back: back("CANCEL") },
    noticeUrl: noticeUrlOf(club),
    askedAt: new Date(askedAt),
  });
  return { ...order, paymentUrl };
}
