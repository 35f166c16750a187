import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { shownGame } from "../games/index.ts";
import { gameDrawings } from "./game-drawings.ts";
import { openDrawings } from "./promotions.ts";

export const drawingRoutes = {
  async "GET /games/{id}/drawings"({ club, caller, params, query }) {
    return pageOf(await gameDrawings(club, (await shownGame(club, caller, params.id)).game), query);
  },
  async "GET /promotions"({ club, query }) {
    const open = await openDrawings(club, club.now());
    const promotions = open.map(({ drawingId, opensAt, closesAt, ...promotion }) => ({
      ...promotion,
      entriesCloseAt: closesAt.toISOString(),
    }));
    return pageOf(promotions, query);
  },
} satisfies Routes;
