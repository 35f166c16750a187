import { hasScope } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { isLocatedForGames } from "../location/index.ts";
import { convertPoints } from "./convert-points.ts";
import { claimDailyBonus } from "./daily-bonus.ts";
import { listedGames } from "./games.ts";
import { placeWager, playForFun } from "./play.ts";
import { standingOf } from "./standing.ts";

export const loungeRoutes = {
  "GET /lounge": async ({ club, caller }) => ({
    dailyBonusTokens: club.settings.lounge.dailyBonusTokens,
    conversion: club.settings.lounge.conversion,
    reminderMinutes: club.settings.lounge.reminderMinutes,
    entryTokensPerDay: club.settings.rewards.tokensPerDay,
    mine: caller?.kind === "player" && hasScope(caller, "arcade") ? await standingOf(club, caller) : null,
  }),
  "GET /arcade/games": async ({ club, exchange, query }) => pageOf(listedGames(club, exchange.language), query),
  async "POST /arcade/games/{id}/plays"({ club, caller, idempotency, exchange, params, body }) {
    const isLocated = await isLocatedForGames(club, caller, exchange.address);
    return placeWager({ club, caller, idempotency, isLocated }, params.id, body.wager);
  },
  "POST /arcade/games/{id}/fun-plays": ({ club, caller, params, body }) =>
    playForFun(club, caller, params.id, body.wager),
  "POST /daily-bonus": claimDailyBonus,
  "POST /token-conversions": (request) => convertPoints(request, request.body.points),
} satisfies Routes;
