import { randomUUID } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import type { Caller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { spend } from "#shared/rules/holdings.ts";
import { type Posting, postStep, walletAfter } from "../ledger/index.ts";
import { refuseIfExcluded } from "../players/index.ts";
import { drawOutcome, settleReveals } from "../reveals/index.ts";
import { arcadeGame } from "./games.ts";
import { type LoungeRequest, moveTokens } from "./move-tokens.ts";

/** Takes the wager and pays the prize in one write, so closing the game loses nothing. */
export async function placeWager(
  request: LoungeRequest & { isLocated: boolean },
  gameId: string,
  wager: number,
): Promise<Answer<"POST /arcade/games/{id}/plays">> {
  const { club, isLocated } = request;
  const game = await arcadeGame(club, gameId);

  return moveTokens(request, (before) => {
    if (!isLocated) refuse("location.required");
    if (before.tokens < wager) refuse("balance.insufficient", { kind: "tokens" });
    const now = club.now();
    const sourceKey = `wager:${randomUUID()}`;
    const posting: Posting = {
      currency: "tokens",
      change: spend(wager),
      reason: "wager",
      counterAccount: `reveal-game:${game.id}`,
      sourceKey,
      occurredAt: now,
    };
    const afterWager = walletAfter(before, "tokens", posting.change);
    const { reveals, steps, wallet } = settleReveals(club, afterWager, [game], {
      kind: "arcade",
      sourceKey,
      now,
      wager,
    });
    const { id, prize, seed } = reveals[0] as (typeof reveals)[number];
    return { told: { revealId: id, prize, seed }, steps: [postStep(before, posting), ...steps], wallet };
  });
}

export async function playForFun(
  club: Club,
  caller: Caller | null,
  gameId: string,
  wager: number,
): Promise<Answer<"POST /arcade/games/{id}/fun-plays">> {
  if (caller?.kind === "player") refuseIfExcluded(club, caller);
  else if (club.settings.flags.SECURE_LL_DETAILS_PAGE) refuse("auth.required");
  return drawOutcome((await arcadeGame(club, gameId)).payTable, wager);
}
