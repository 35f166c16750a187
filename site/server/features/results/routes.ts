import type { Routes } from "#server/platform/http/handler.ts";
import { visibleDrawGame } from "./draw-setups.ts";
import { feedResult } from "./feed-result.ts";
import { listResults } from "./read-results.ts";

export const resultRoutes = {
  async "GET /games/{id}/results"({ club, caller, params, query }) {
    await visibleDrawGame(club, params.id, caller);
    return listResults(club.db, params.id, query);
  },
  "POST /games/{id}/results": ({ club, params, body }) => feedResult(club, params.id, body),
} satisfies Routes;
