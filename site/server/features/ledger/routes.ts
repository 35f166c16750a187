import type { Routes } from "#server/platform/http/handler.ts";
import { readBalances } from "./wallet.ts";

export const ledgerRoutes = {
  "GET /me/balances": ({ club, caller }) => readBalances(club, caller.playerId),
} satisfies Routes;
