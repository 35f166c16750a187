import type { Club } from "#server/platform/club.ts";
import type { Exchange } from "#server/platform/http/exchange.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { bundlesOnSale } from "./bundles.ts";
import { readPurchaseLimits, setOwnLimits } from "./limits.ts";
import { listOrders, readCart, readOwnOrder } from "./orders.ts";
import { checkCart, placeOrder } from "./place-order.ts";
import { providerOf, sellerTo } from "./provider.ts";
import { readShopper, saveShopper } from "./shoppers.ts";
import { takeNotice } from "./take-notice.ts";

async function receive(club: Club, exchange: Exchange, content: string): Promise<Record<string, never>> {
  const notice = providerOf(club)?.openNotice((name) => exchange.header(name), content);
  await takeNotice(club, notice ?? refuse("payment.noticeInvalid"));
  return {};
}

export const storeRoutes = {
  "GET /bundles": async ({ club, caller }) => ({
    items: await bundlesOnSale(club),
    areOnSale: Boolean(sellerTo(club, caller)),
  }),
  "GET /me/cart": ({ club, caller }) => readCart(club, caller.playerId),
  "PUT /me/cart": ({ club, caller, body }) => saveShopper(club.db, caller.playerId, { cart: body.items }),
  "GET /me/checkout": ({ club, caller }) => checkCart(club, caller),
  "GET /me/billing": async ({ club, caller }) => ({
    saved: (await readShopper(club.db, caller.playerId)).billing,
    paymentOrigin: providerOf(club)?.origin ?? null,
  }),
  "POST /orders": ({ club, caller, body, exchange, idempotency }) =>
    placeOrder(club, { caller, ...body, language: exchange.language, idempotency }),
  "GET /me/orders": ({ club, caller, query }) => listOrders(club, caller.playerId, query),
  "GET /me/orders/{id}": ({ club, caller, params }) => readOwnOrder(club, caller.playerId, params.id),
  "GET /me/purchase-limits": async ({ club, caller }) => ({ items: await readPurchaseLimits(club, caller.playerId) }),
  async "PATCH /me/purchase-limits"({ club, caller, body }) {
    await setOwnLimits(club, caller.playerId, body);
    return { items: await readPurchaseLimits(club, caller.playerId) };
  },
  "POST /payment-notices": ({ club, exchange, file }) => receive(club, exchange, file.toString()),
  "GET /payment-notices": ({ club, exchange }) =>
    receive(club, exchange, new URL(exchange.incoming.url ?? "", club.config.publicOrigin).search),
} satisfies Routes;
