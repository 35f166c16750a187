import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Answer } from "#shared/contracts/index.ts";
import { addDays, type ClubDay, clubDay, clubInstant } from "#shared/rules/club-time.ts";
import { earn } from "#shared/rules/holdings.ts";
import { holdingsOf, type Posting, postStep, walletAfter } from "../ledger/index.ts";
import { type LoungeRequest, moveTokens } from "./move-tokens.ts";

/** The journal takes a source key once, so the database itself refuses a second bonus for a day. */
const bonusKey = (playerId: number, day: ClubDay): string => `daily-bonus:${playerId}:${day}`;

function startOfNextDay(club: Club, day: ClubDay): string {
  return clubInstant(addDays(day, 1), "00:00", club.settings.timeZone).toISOString();
}

/** Null while this day's bonus has not been claimed. */
export async function nextBonusAt(club: Club, playerId: number, day: ClubDay): Promise<string | null> {
  const claimed = await club.db
    .selectFrom("postings")
    .select("version")
    .where("sourceKey", "=", bonusKey(playerId, day))
    .executeTakeFirst();
  return claimed ? startOfNextDay(club, day) : null;
}

export async function claimDailyBonus(request: LoungeRequest): Promise<Answer<"POST /daily-bonus">> {
  const { club, caller } = request;
  const tokens = club.settings.lounge.dailyBonusTokens;
  const now = club.now();
  const today = clubDay(now, club.settings.timeZone);
  const sourceKey = bonusKey(caller.playerId, today);

  return moveTokens(
    request,
    (facts) => {
      if (tokens === 0) refuse("feature.off");
      if (facts.isPosted) refuse("bonus.alreadyClaimed", { lockedUntil: startOfNextDay(club, today) });
      const posting: Posting = {
        currency: "tokens",
        change: earn(holdingsOf(facts, "tokens"), tokens),
        reason: "dailyBonus",
        counterAccount: "daily-bonus",
        sourceKey,
        occurredAt: now,
      };
      const wallet = walletAfter(facts, "tokens", posting.change);
      return { told: { tokens }, steps: [postStep(facts, posting)], wallet };
    },
    sourceKey,
  );
}
