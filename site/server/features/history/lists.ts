import type { Club } from "#server/platform/club.ts";
import type { Paging } from "#server/platform/database/newest-page.ts";
import type { DayRange } from "#server/platform/database/within-days.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import type { HistoryRow } from "#shared/contracts/history.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { historyText } from "#shared/i18n/history.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { HistoryList } from "#shared/rules/history-tabs.ts";
import type { TokenHistoryType } from "#shared/rules/tokens.ts";
import { listCompletions } from "../activities/index.ts";
import { enteredDrawings } from "../drawings/index.ts";
import { listPostings } from "../ledger/index.ts";
import { listReveals } from "../reveals/index.ts";
import { listRedemptions } from "../rewards/index.ts";
import { listTicketEntries } from "../tickets/index.ts";
import {
  activityRow,
  drawingRow,
  postingRow,
  type Row,
  redemptionRow,
  revealRow,
  ticketRow,
  type Words,
} from "./rows.ts";
import { listTokenPostings, tokenRow } from "./tokens.ts";

type Query = DayRange & Paging & { types?: TokenHistoryType[] | undefined };
type List = (
  club: Club,
  playerId: number,
  query: Query,
  words: Words,
) => Promise<{ items: HistoryRow[]; total: number }>;

function listOf<Item>(
  load: (club: Club, playerId: number, query: Query) => Promise<{ items: Item[]; total: number }>,
  rowOf: (item: Item, words: Words) => Row,
): List {
  return async (club, playerId, query, words) => {
    const { items, total } = await load(club, playerId, query);
    const plain = { path: null, detail: "", status: null, unit: "points", actions: [] } satisfies Partial<HistoryRow>;
    return { items: items.map((item) => ({ ...plain, ...rowOf(item, words) })), total };
  };
}

export const LISTS: Record<HistoryList, List> = {
  activities: listOf(listCompletions, activityRow),
  rewards: listOf(listRedemptions, redemptionRow),
  tickets: listOf(listTicketEntries, ticketRow),
  draws: listOf(enteredDrawings, drawingRow),
  reveals: listOf(
    (club, playerId, query) => listReveals(club, playerId, { ...query, kinds: ["ticket", "reward", "activity"] }),
    revealRow,
  ),
  eInstants: listOf((club, playerId, query) => listReveals(club, playerId, { ...query, kinds: ["arcade"] }), revealRow),
  points: listOf((club, playerId, query) => listPostings(club, playerId, "points", query), postingRow),
  tokens: listOf(listTokenPostings, tokenRow),
};

/** Every list has rows of one shape, which the page and the CSV file share. */
export function readHistory(
  club: Club,
  { playerId, excludedUntil }: PlayerCaller,
  list: HistoryList,
  query: Query,
  language: Language,
): ReturnType<List> {
  const words = { language, text: historyText[language], formats: formatsFor(language, club.settings.timeZone) };
  const isExcluded = excludedUntil !== null && excludedUntil > club.now();
  return LISTS[list](club, playerId, query, { ...words, isExcluded });
}
