import type { Club } from "#server/platform/club.ts";
import { type CsvCell, csvDownload } from "#server/platform/csv/download.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import { historyText } from "#shared/i18n/history.ts";
import { wallClock } from "#shared/rules/club-time.ts";
import { flagsOn } from "#shared/rules/flags.ts";
import { type HistoryList, isListOn } from "#shared/rules/history-tabs.ts";
import { readHistory } from "./lists.ts";

/** Nearly every file is one batch, and so from one moment. */
const ROWS_AT_ONCE = 10_000;

function refuseIfOff(club: Club, caller: PlayerCaller, list: HistoryList): void {
  if (!isListOn(list, flagsOn(club.settings.flags, caller.flagOverrides))) refuse("feature.off");
}

export const historyRoutes = {
  async "GET /me/history/{list}"({ club, caller, exchange, params: { list }, query: { lang, ...query } }) {
    refuseIfOff(club, caller, list);
    return readHistory(club, caller, list, query, lang ?? exchange.language);
  },

  async "GET /me/history/{list}/csv"({ club, caller, exchange, params: { list }, query: { lang, ...range } }) {
    refuseIfOff(club, caller, list);
    const language = lang ?? exchange.language;
    const text = historyText[language];

    async function* batches(): AsyncGenerator<CsvCell[][]> {
      for (let page = 0, isLast = false; !isLast; page++) {
        const { items } = await readHistory(club, caller, list, { ...range, page, size: ROWS_AT_ONCE }, language);
        isLast = items.length < ROWS_AT_ONCE;
        yield items.map(({ at, title, detail, status, amount, unit }) => [
          ...wallClock(new Date(at), club.settings.timeZone).split(" "),
          title,
          detail,
          status?.label ?? null,
          amount,
          text.units[unit],
        ]);
      }
    }
    return csvDownload(`history-${list}.csv`, text.columns, batches());
  },
} satisfies Routes;
