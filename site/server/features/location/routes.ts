import type { Routes } from "#server/platform/http/handler.ts";
import { refuseIfUnverified } from "../identity/index.ts";
import { checkLocation } from "./check-location.ts";
import { refuseUnlessCleared } from "./clearance.ts";

export const locationRoutes = {
  "POST /location-checks": async ({ club, caller, exchange, body }) => ({
    passUntil: (await checkLocation(club, caller, body, exchange.address)).toISOString(),
  }),
  "GET /clearance": async ({ club, caller, query }) =>
    query.need === "identity" ? refuseIfUnverified(caller) : refuseUnlessCleared(club, caller),
} satisfies Routes;
