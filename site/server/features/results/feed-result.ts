import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { DrawResult, FedResult } from "#shared/contracts/results.ts";
import { clubDay, MINUTE_MS } from "#shared/rules/club-time.ts";
import { findDrawGame } from "./draw-setups.ts";
import { newestFirst } from "./read-results.ts";
import { storeResults } from "./store-results.ts";
import { resultOf } from "./tables.ts";
import { whyNotStorable } from "./why-not-storable.ts";

/** Room for a feed whose clock is fast, or that stamps a draw with the hour at which it is shown. */
const MAX_MINUTES_AHEAD = 10;

/** No flag stops the feed: results that arrive while quick draw is off are there when it comes back. */
export async function feedResult(club: Club, gameId: number, fed: FedResult): Promise<DrawResult> {
  const { rules, schedule } = (await findDrawGame(club, gameId)) ?? refuse("game.unavailable");
  const drawnAt = new Date(fed.drawnAt);
  const result = { ...fed, drawnAt, date: clubDay(drawnAt, club.settings.timeZone), bonus: fed.bonus ?? null };
  const fault = whyNotStorable(rules, result, club.today());
  if (fault) refuse("result.invalid", { field: fault.field === "date" ? "drawnAt" : fault.field, detail: fault.cause });

  // Boards would hold it up as the latest draw, and hide every real one until its time came.
  if (schedule.length > 0 && drawnAt.getTime() > club.now().getTime() + MAX_MINUTES_AHEAD * MINUTE_MS) {
    const detail = `${fed.drawnAt} is in the future: it is now ${club.now().toISOString()}. Check its time zone.`;
    refuse("result.invalid", { field: "drawnAt", detail });
  }

  const [conflict] = (await storeResults(club, gameId, [result])).conflicts;
  if (conflict) {
    const { numbers, bonus } = conflict.other;
    refuse("result.conflict", { detail: `Stored: ${numbers.join(" ")}${bonus === null ? "" : `, bonus ${bonus}`}.` });
  }
  return resultOf(
    await newestFirst(club.db, gameId).where("drawNumber", "=", fed.drawNumber).executeTakeFirstOrThrow(),
  );
}
