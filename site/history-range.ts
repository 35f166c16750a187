import { day } from "#shared/contracts/fields.ts";
import { addDays, type ClubDay, clubDay } from "#shared/rules/club-time.ts";
import { HISTORY_DAYS } from "#shared/rules/history-tabs.ts";
import type { Visit } from "./visit.ts";

export interface HistoryRange {
  from: ClubDay;
  to: ClubDay;
  /** The address gave the later day first. */
  isSwapped: boolean;
}

/** The days that a history page's address asks for. */
export function historyRange({ url, locals }: { url: URL; locals: Visit }): HistoryRange {
  const today = clubDay(new Date(locals.now), locals.club.timeZone);
  const first = day.safeParse(url.searchParams.get("from")).data ?? addDays(today, -HISTORY_DAYS);
  const last = day.safeParse(url.searchParams.get("to")).data ?? today;
  const [from = first, to = last] = [first, last].sort();
  return { from, to, isSwapped: first > last };
}
