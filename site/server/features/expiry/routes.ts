import type { Routes } from "#server/platform/http/handler.ts";
import { addDays } from "#shared/rules/club-time.ts";
import { WARNING_DAYS } from "#shared/rules/points-expiry.ts";
import { comingLots, totalPoints } from "./dated-lots.ts";

export const expiryRoutes = {
  async "GET /me/expiring-points"({ club, caller: { playerId } }) {
    if (club.settings.points.expiryMonths === null) return { items: [] };
    const lots = (await comingLots(club, club.db, [playerId])).get(playerId) ?? [];
    const soon = addDays(club.today(), WARNING_DAYS);
    const items = [...Map.groupBy(lots, (lot) => lot.lastDay)].map(([lastDay, group]) => ({
      points: totalPoints(group),
      lastDay,
      isSoon: lastDay <= soon,
    }));
    return { items: items.sort((first, second) => first.lastDay.localeCompare(second.lastDay)) };
  },
} satisfies Routes;
