import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { openDrawings } from "./promotions.ts";

export const drawingRoutes = {
  async "GET /promotions"({ club, query }) {
    const open = await openDrawings(club, club.now());
    const promotions = open.map(({ drawingId, opensAt, closesAt, ...promotion }) => ({
      ...promotion,
      entriesCloseAt: closesAt.toISOString(),
    }));
    return pageOf(promotions, query);
  },
} satisfies Routes;
