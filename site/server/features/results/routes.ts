import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { placeInRange } from "#shared/rules/club-time.ts";
import { catalogue, withinMonthsShown } from "../games/index.ts";
import { downloadResults } from "./download-results.ts";
import { visibleDrawGame } from "./draw-setups.ts";
import { feedResult } from "./feed-result.ts";
import { liveGame } from "./live-games.ts";
import { listResults } from "./read-results.ts";

export const resultRoutes = {
  async "GET /games/{id}/results"({ club, caller, params, query }) {
    const { game } = await visibleDrawGame(club, params.id, caller);
    return listResults(club.db, params.id, withinMonthsShown(club, game, query));
  },
  async "GET /games/{id}/results.csv"({ club, caller, params, query, exchange }) {
    const { game } = await visibleDrawGame(club, params.id, caller);
    return downloadResults(club, game.id, withinMonthsShown(club, game, query), query.lang ?? exchange.language);
  },
  async "GET /games/{id}/board"({ club, caller, params }) {
    await visibleDrawGame(club, params.id, caller);
    return liveGame(club, params.id).read();
  },
  async "GET /games/{id}/stream"({ club, caller, params, query, exchange }) {
    await visibleDrawGame(club, params.id, caller);
    const lastEventId = exchange.header("last-event-id");
    await liveGame(club, params.id).addScreen(exchange, lastEventId ? Number(lastEventId) : query.after);
    return RESPONSE_ALREADY_SENT;
  },
  async "GET /quick-draw"({ club }) {
    const game = [...(await catalogue.get(club)).games.values()].find(
      ({ type, active, startsOn, endsOn }) =>
        active && type === "quickDraw" && placeInRange(club.today(), startsOn, endsOn) === "within",
    );
    return { gameId: game?.id ?? refuse("game.unavailable") };
  },
  "POST /games/{id}/results": ({ club, params, body }) => feedResult(club, params.id, body),
} satisfies Routes;
