import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { catalogue } from "./catalogue.ts";
import { readJackpots, saveJackpots } from "./jackpots.ts";
import { filterChoices, relatedGames, searchGames } from "./search-games.ts";
import { gameDetails, listedGames, shownGame, withinMonthsShown } from "./shown-games.ts";
import { tagTypes } from "./tags.ts";

export const gameRoutes = {
  async "GET /games"({ club, caller, exchange, query }) {
    return pageOf(searchGames(await listedGames(club, caller), query, query.lang ?? exchange.language), query);
  },

  async "GET /game-filters"({ club, caller, query }) {
    const games = await listedGames(club, caller);
    const choices = filterChoices(searchGames(games, { ...query, status: [], sort: "newest" }, "en"));
    // A tag that only a draft has may give its name away.
    const isOffered = (tag: string): boolean => choices.tags.some(({ en }) => en === tag);
    const types = (await tagTypes.get(club)).map(({ name, tags }) => ({ name, tags: tags.filter(isOffered) }));
    return { ...choices, tagTypes: types.filter(({ tags }) => tags.length > 0) };
  },

  "GET /games/{id}": ({ club, caller, params }) => gameDetails(club, caller, params.id),

  async "GET /games/{id}/related"({ club, caller, params, query }) {
    const { listed } = await shownGame(club, caller, params.id);
    return pageOf(relatedGames(listed, await listedGames(club, caller)), query);
  },

  async "GET /games/{id}/jackpots"({ club, caller, params, query }) {
    const { game } = await shownGame(club, caller, params.id);
    return readJackpots(club.db, game.id, withinMonthsShown(club, game, query));
  },

  async "POST /games/{id}/jackpots"({ club, params, body }) {
    if (!(await catalogue.get(club)).games.has(params.id)) refuse("game.unavailable");
    await saveJackpots(club, [{ ...body, gameId: params.id }]);
  },
} satisfies Routes;
