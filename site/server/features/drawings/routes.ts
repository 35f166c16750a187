import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { shownGame } from "../games/index.ts";
import { claimPrize, hideWinnerName, myPrize, myPrizes } from "./claims.ts";
import { drawingDetails } from "./details.ts";
import { proofOf, readDrawing } from "./draw.ts";
import { enteredDrawings } from "./entered-drawings.ts";
import { entriesDownload } from "./entries-file.ts";
import { readJackpotAlerts, saveJackpotAlerts } from "./jackpot-alerts.ts";
import { gameDrawings, listPromotions, listWinners, promotionGames } from "./listings.ts";
import { promotionDrawings } from "./summaries.ts";

export const drawingRoutes = {
  async "GET /promotions"({ club, query }) {
    return pageOf((await listPromotions(club, query.show)).slice(query.skip), query);
  },
  async "GET /promotions/{id}/games"({ club, caller, params, query }) {
    return pageOf(await promotionGames(club, caller, params.id), query);
  },
  "GET /promotions/{id}/drawings": ({ club, params, query }) => promotionDrawings(club, params.id, query),
  async "GET /games/{id}/drawings"({ club, caller, params, query }) {
    return pageOf(await gameDrawings(club, (await shownGame(club, caller, params.id)).game), query);
  },

  "GET /drawings/{id}"({ club, caller, params }) {
    return drawingDetails(club, params.id, caller?.kind === "player" && !caller.partner ? caller.playerId : null);
  },
  "GET /drawings/{id}/proof": async ({ club, params }) => proofOf(await readDrawing(club, params.id)),
  async "GET /drawings/{id}/entries"({ club, params }) {
    if (!(await readDrawing(club, params.id)).commitment) refuse("drawing.notClosed");
    return entriesDownload(club, params.id);
  },
  "GET /winners": ({ club, query }) => listWinners(club, query),

  "GET /me/drawings": ({ club, caller, query }) => enteredDrawings(club, caller.playerId, query),
  async "GET /me/prizes"({ club, caller, query }) {
    const prizes = await myPrizes(club.db, caller.playerId);
    return pageOf(query.status ? prizes.filter(({ status }) => status === query.status) : prizes, query);
  },
  "GET /me/prizes/{id}": ({ club, caller, params }) => myPrize(club.db, caller.playerId, params.id),
  "POST /me/prizes/{id}/claim": ({ club, caller, params, body }) => claimPrize(club, caller, params.id, body),
  "DELETE /me/prizes/{id}/public-name": ({ club, caller, params }) => hideWinnerName(club, caller.playerId, params.id),

  "GET /me/jackpot-alerts": ({ club, caller }) => readJackpotAlerts(club, caller.playerId),
  async "PUT /me/jackpot-alerts"({ club, caller, body }) {
    await saveJackpotAlerts(club, caller.playerId, body.alerts);
    return readJackpotAlerts(club, caller.playerId);
  },
} satisfies Routes;
