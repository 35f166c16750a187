import { randomUUID } from "node:crypto";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { earn, spend } from "#shared/rules/holdings.ts";
import { tokensFor } from "#shared/rules/tokens.ts";
import { holdingsOf, postStep, walletAfter } from "../ledger/index.ts";
import { type LoungeRequest, moveTokens } from "./move-tokens.ts";

export function convertPoints(request: LoungeRequest, points: number): Promise<Answer<"POST /token-conversions">> {
  const { club } = request;
  return moveTokens(request, (before) => {
    const rate = club.settings.lounge.conversion;
    if (points % rate.points !== 0) refuse("conversion.notWholeSteps", { limit: rate.points });
    if (before.points < points) refuse("balance.insufficient", { kind: "points" });

    const id = randomUUID();
    const tokens = tokensFor(points, rate);
    const cause = { reason: "conversion", counterAccount: "conversions", occurredAt: club.now() } as const;
    const paid = spend(points);
    const given = earn(holdingsOf(before, "tokens"), tokens);
    const between = walletAfter(before, "points", paid);
    return {
      told: { tokens },
      steps: [
        postStep(before, { ...cause, currency: "points", change: paid, sourceKey: `conversion:points:${id}` }),
        postStep(between, { ...cause, currency: "tokens", change: given, sourceKey: `conversion:tokens:${id}` }),
      ],
      wallet: walletAfter(between, "tokens", given),
    };
  });
}
