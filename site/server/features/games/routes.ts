import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { placeInRange } from "#shared/rules/club-time.ts";
import { catalogue, summaryOf } from "./catalogue.ts";

export const gameRoutes = {
  async "GET /games"({ club, query }) {
    const today = club.today();
    const games = [...(await catalogue.get(club)).games.values()]
      .filter((game) => game.takesEntries && placeInRange(today, game.startsOn, game.endsOn) === "within")
      .sort((first, second) => (second.startsOn ?? "").localeCompare(first.startsOn ?? ""));
    return pageOf(games.map(summaryOf), query);
  },
} satisfies Routes;
