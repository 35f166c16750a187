import type { Club } from "#server/platform/club.ts";
import { type CsvCell, csvDownload } from "#server/platform/csv/download.ts";
import { gameResultsText } from "#shared/i18n/game-results.ts";
import type { Language } from "#shared/i18n/language.ts";
import { addDays, wallClock } from "#shared/rules/club-time.ts";
import { type DayRange, newestFirst } from "./read-results.ts";
import type { ResultRow } from "./tables.ts";

const ROWS_AT_ONCE = 2000;

/** Each batch ends with a whole day, so a draw that arrives meanwhile cannot repeat a row or drop one. */
async function* batchesOf(club: Club, gameId: number, { from, to }: DayRange): AsyncGenerator<ResultRow[]> {
  for (let last = to; ; ) {
    const rows = await newestFirst(club.db, gameId, { from, to: last }).limit(ROWS_AT_ONCE).execute();
    const cutDay = rows[ROWS_AT_ONCE - 1]?.date;
    yield rows.filter(({ date }) => date !== cutDay);
    if (!cutDay) return;
    yield await newestFirst(club.db, gameId, { from: cutDay, to: cutDay }).execute();
    last = addDays(cutDay, -1);
  }
}

/** In a form that `import results` reads back. */
export function downloadResults(club: Club, gameId: number, range: DayRange, language: Language): Response {
  const cellsOf = (row: ResultRow): CsvCell[] => [
    row.date,
    row.drawnAt && wallClock(row.drawnAt, club.settings.timeZone).slice(11),
    row.drawNumber,
    row.numbers.join(" "),
    row.bonus,
    row.multiplier,
    row.jackpotCents === null ? null : row.jackpotCents / 100,
  ];
  async function* rows(): AsyncGenerator<CsvCell[][]> {
    for await (const batch of batchesOf(club, gameId, range)) yield batch.map(cellsOf);
  }
  const { date, time, drawNumber, numbers, bonus, multiplier, jackpot } = gameResultsText[language].columns;
  return csvDownload(`results-${gameId}.csv`, [date, time, drawNumber, numbers, bonus, multiplier, jackpot], rows());
}
