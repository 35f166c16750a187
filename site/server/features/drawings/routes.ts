import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { shownGame } from "../games/index.ts";
import { enteredDrawings } from "./entered-drawings.ts";
import { gameDrawings } from "./game-drawings.ts";
import { openDrawings } from "./open-drawings.ts";
import { promotionDrawings } from "./summaries.ts";

export const drawingRoutes = {
  async "GET /games/{id}/drawings"({ club, caller, params, query }) {
    return pageOf(await gameDrawings(club, (await shownGame(club, caller, params.id)).game), query);
  },
  async "GET /promotions"({ club, query }) {
    const open = (await openDrawings(club, club.now())).filter(({ kind }) => kind === "tickets");
    const promotions = open.map(({ drawingId, kind, prizes, number, opensAt, closesAt, drawsAt, ...promotion }) => ({
      ...promotion,
      entriesCloseAt: closesAt.toISOString(),
    }));
    return pageOf(promotions, query);
  },
  "GET /promotions/{id}/drawings": ({ club, params, query }) => promotionDrawings(club, params.id, query),
  "GET /me/drawings": ({ club, caller, query }) => enteredDrawings(club, caller.playerId, query),
} satisfies Routes;
