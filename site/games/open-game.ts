import type { AstroGlobal } from "astro";
import type { GameDetails } from "#shared/contracts/games.ts";
import { gamePath } from "#shared/rules/game-types.ts";
import { GAME_UNAVAILABLE } from "../routes.ts";

/** The game that the page's address names, or the redirect to answer with: to its own type's page, or to the catalogue. */
export async function openGame(
  page: Pick<AstroGlobal, "locals" | "params" | "url" | "redirect">,
): Promise<GameDetails | Response> {
  const { locals, params, url } = page;
  try {
    const game = await locals.call("GET /games/{id}", { params: { id: params.gameId ?? "" } });
    return url.pathname === gamePath(game) ? game : page.redirect(gamePath(game) + url.search);
  } catch (error) {
    if (locals.problemOf(error).status !== 404) throw error;
    return page.redirect(GAME_UNAVAILABLE);
  }
}
