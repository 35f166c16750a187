import type { Club } from "#server/platform/club.ts";
import { newestPage, type Paging } from "#server/platform/database/newest-page.ts";
import type { Tables } from "#server/platform/database/tables.ts";
import { type DayRange, withinDays } from "#server/platform/database/within-days.ts";
import type { Currency } from "#shared/rules/holdings.ts";
import type { Posting } from "./post.ts";

export function listPostings(
  club: Club,
  playerId: number,
  currency: Currency,
  query: DayRange & Paging & { reasons?: Posting["reason"][] | undefined },
): Promise<{ items: Tables["postings"][]; total: number }> {
  const matching = club.db
    .selectFrom("postings")
    .selectAll()
    .where("playerId", "=", playerId)
    .where("currency", "=", currency)
    .$if(query.reasons !== undefined, (all) => all.where("reason", "in", query.reasons ?? []))
    .where(withinDays("occurredAt", query, club.settings.timeZone));
  return newestPage(matching, ["version"], query);
}
