import type { Club } from "#server/platform/club.ts";
import { untilUncontended } from "#server/platform/contention.ts";
import { writeIn } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { type Idempotency, onceFor } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { FreeEntry, FreeEntryClaim } from "#shared/contracts/sweepstakes.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { freeEntryLetterText } from "#shared/i18n/free-entry-letter.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { FREE_ENTRY_GAP_MS, profileMismatch } from "#shared/rules/free-entry.ts";
import { spend } from "#shared/rules/holdings.ts";
import { spendCaptcha } from "../captcha/index.ts";
import { pageInForce } from "../content/index.ts";
import { entrySteps, type OpenDrawing, unclosedDrawings } from "../drawings/index.ts";
import { lockWallet, post } from "../ledger/index.ts";
import { refuseUnlessCleared } from "../location/index.ts";
import { type Letter, mailPlayers } from "../mail/index.ts";
import { checkPerson, lockActivePlayer, recordConsents, refuseIfExcluded } from "../players/index.ts";
import { announce } from "../webhooks/index.ts";
import { offeredSweepstakes, openDrawingOf } from "./catalogue.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    freeEntries: { playerId: number; drawingId: number; rewardId: number; claimedAt: Date };
  }
}

interface FreeEntryRequest {
  caller: PlayerCaller;
  rewardId: number;
  claim: FreeEntryClaim;
  idempotency: Idempotency | null;
}

/** The caller holds the player's row, so no other claim of theirs is under way. */
async function refuseRepeat(trx: Trx, playerId: number, drawingId: number, now: Date): Promise<void> {
  const gapBegan = new Date(now.getTime() - FREE_ENTRY_GAP_MS);
  const clashes = await trx
    .selectFrom("freeEntries")
    .select("claimedAt")
    .where("playerId", "=", playerId)
    .where(({ or, eb }) => or([eb("drawingId", "=", drawingId), eb("claimedAt", ">", gapBegan)]))
    .execute();
  if (clashes.some(({ claimedAt }) => claimedAt > gapBegan)) refuse("freeEntry.tooSoon");
  if (clashes.length > 0) refuse("freeEntry.alreadyClaimed");
}

function letterFor(club: Club, rewardId: number, { name, drawsAt }: OpenDrawing, language: Language): Letter {
  const text = freeEntryLetterText[language];
  const title = inLanguage(name, language);
  return {
    subject: text.subject(title),
    paragraphs: [text.body(title, formatsFor(language, club.settings.timeZone).dayAndTime(drawsAt.toISOString()))],
    action: { label: text.open, path: `/lucky-lounge/reward/${rewardId}` },
  };
}

/** Gives just what paying for one would give, in the same drawing and the same table. */
export function claimFreeEntry(club: Club, request: FreeEntryRequest): Promise<FreeEntry> {
  const { caller, rewardId, claim, idempotency } = request;
  const { playerId } = caller;

  return untilUncontended(async (isRetry) => {
    // The clash was with a drawing that closed.
    if (isRetry) unclosedDrawings.drop(club);
    const sweepstakes = (await offeredSweepstakes(club, caller)).find(({ id }) => id === rewardId);
    const drawing = sweepstakes && (await openDrawingOf(club, sweepstakes));
    const termsVersion = (await pageInForce(club, "terms_conditions_ll"))?.version ?? null;

    return onceFor(club, idempotency, async (trx) => {
      refuseIfExcluded(club, caller);
      refuseUnlessCleared(club, caller);
      if (!sweepstakes) refuse("reward.unavailable");
      if (!drawing) refuse("reward.noActiveDraws");
      const { drawingId, id: promotionId } = drawing;
      // Spent with the entry, so that a retry of a call that is still running gets its answer.
      await spendCaptcha(club, claim.captcha, trx);

      const player = await lockActivePlayer(trx, playerId);
      const now = club.now();
      await refuseRepeat(trx, playerId, drawingId, now);
      const field = profileMismatch(claim, { ...player, address: player.homeAddress });
      if (field) refuse("freeEntry.profileMismatch", { field });
      checkPerson(club, { birthDate: player.birthDate, homeAddress: null });
      const promotion = trx.selectFrom("promotions").select("rulesVersion").where("id", "=", promotionId);
      const { rulesVersion } = await promotion.executeTakeFirstOrThrow();
      if (rulesVersion !== claim.rulesVersion) refuse("consent.outdated");

      // It moves nothing. The journal is the token history, which lists entries however they were made.
      await post(trx, await lockWallet(trx, playerId), {
        currency: "tokens",
        change: spend(0),
        reason: "freeEntry",
        counterAccount: `reward:${rewardId}`,
        sourceKey: `free-entry:${playerId}:${drawingId}`,
        occurredAt: now,
      });
      const entries = sweepstakes.benefit.entriesEach;
      await writeIn(trx, entrySteps(playerId, "free-entry", [{ drawingId, count: entries }], now));
      await trx.insertInto("freeEntries").values({ playerId, drawingId, rewardId, claimedAt: now }).execute();
      const agreed = { playerId, given: true, source: "freeEntry" } as const;
      await recordConsents(club, trx, [
        { ...agreed, subject: "loungeTerms", version: termsVersion },
        { ...agreed, subject: `rules:${promotionId}`, version: String(rulesVersion) },
        { ...agreed, subject: `updates:${drawingId}`, version: null },
      ]);
      await mailPlayers(club, trx, [playerId], ({ language }) => letterFor(club, rewardId, drawing, language));
      const data = { playerId, sweepstakesId: rewardId, drawingId, entries, tokens: 0 };
      await announce(club, trx, { type: "sweepstakes.entered", data });
      return { drawingId, entries };
    });
  });
}
