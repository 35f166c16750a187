import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { refuse } from "#server/platform/refusal.ts";
import { redeemReward, storedRewards } from "../rewards/index.ts";
import { isSweepstakes } from "./catalogue.ts";
import { claimFreeEntry } from "./claim-free-entry.ts";
import { listSweepstakes, showSweepstakes } from "./show-sweepstakes.ts";

export const sweepstakesRoutes = {
  "GET /sweepstakes": async ({ club, caller, query }) => pageOf(await listSweepstakes(club, caller), query),
  "GET /sweepstakes/{id}": ({ club, caller, params }) => showSweepstakes(club, caller, params.id),
  async "POST /sweepstakes/{id}/entries"({ club, caller, params, body, idempotency }) {
    // The lounge's scope must not reach other rewards.
    if (!isSweepstakes((await storedRewards.get(club)).get(params.id))) refuse("reward.unavailable");
    return redeemReward(club, { caller, rewardId: params.id, ...body, idempotency });
  },
  "POST /sweepstakes/{id}/free-entries": ({ club, caller, params, body, idempotency }) =>
    claimFreeEntry(club, { caller, rewardId: params.id, claim: body, idempotency }),
} satisfies Routes;
