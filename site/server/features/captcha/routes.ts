import type { Routes } from "#server/platform/http/handler.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { newChallenge } from "./captcha.ts";

const limitChallenges = perMinuteLimit(600);

export const captchaRoutes = {
  async "GET /captcha"({ club, caller, exchange }) {
    limitChallenges(caller?.kind === "player" ? `player ${caller.playerId}` : exchange.address);
    const { parameters, signature = "" } = await newChallenge(club);
    return { parameters: { ...parameters }, signature };
  },
} satisfies Routes;
