import { DayReader } from "#server/platform/csv/days.ts";
import { BadValue, Faults, ImportError } from "#server/platform/csv/faults.ts";
import { MAX_ROWS_ABOVE_HEADER } from "#server/platform/csv/header.ts";
import { type Row, readRows } from "#server/platform/csv/read-rows.ts";
import type { ImportRequest } from "#server/platform/csv/read-table.ts";
import type { DrawSetup } from "#shared/contracts/results.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { DrawReader, type FileDraw, isOfDate } from "./draw-reader.ts";
import { type Layout, layoutFromHeader, layoutFromList } from "./layout.ts";
import { drawTime, isMidnight } from "./times.ts";

/** Over three years of a draw every four minutes. */
const MAX_ROWS = 500_000;

export interface ResultsFile {
  draws: FileDraw[];
  skippedColumns: string[];
  skippedLines: number[];
}

/** The same batches, with the first long enough to hold the header. */
async function* openingFirst(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let opening: Row[] | null = [];
  for await (const batch of batches) {
    opening &&= opening.concat(batch);
    if (opening && opening.length <= MAX_ROWS_ABOVE_HEADER) continue;
    yield opening ?? batch;
    opening = null;
  }
  if (opening) yield opening;
}

function setTimes(draws: FileDraw[], { schedule }: DrawSetup, timeZone: string, faults: Faults): void {
  if (draws.every(({ time }) => !time || isMidnight(time))) return;
  for (const draw of draws) {
    faults.check(draw.line, () => {
      if (!draw.time) return;
      try {
        draw.drawnAt = drawTime(draw.date, draw.time, schedule, timeZone);
        // Only a time that names its own zone can fall on another of the club's days.
        if (/(z|t|utc|[+-]\d\d:?\d\d)$/i.test(draw.time)) draw.date = clubDay(draw.drawnAt, timeZone);
      } catch (error) {
        const column = draw.columns.find(({ role }) => role === "time") ?? draw.columns.find(isOfDate);
        throw error instanceof BadValue ? new BadValue(error.message, column?.name) : error;
      }
    });
  }
}

export async function readDraws(
  request: ImportRequest & { columns?: string | undefined },
  setup: DrawSetup,
  timeZone: string,
): Promise<ResultsFile> {
  const days = new DayReader(request.dateOrder);
  const faults = new Faults();
  const file: ResultsFile = { draws: [], skippedColumns: [], skippedLines: [] };
  const isDigitGame = setup.rules.some(({ repeats, max }) => repeats && max <= 9);
  let layout: Layout | undefined;
  let reader: DrawReader | undefined;

  for await (const rows of openingFirst(readRows(request.input))) {
    const opening = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1);
    layout ??= request.columns === undefined ? layoutFromHeader(opening) : layoutFromList(request.columns, opening);
    reader ??= new DrawReader(layout, days, isDigitGame);
    for (const row of rows.filter(({ line }) => line > (layout?.header?.line ?? 0))) {
      if (file.draws.length + file.skippedLines.length >= MAX_ROWS) {
        throw new ImportError([{ line: row.line, cause: `a file may hold at most ${MAX_ROWS} rows. Split it.` }]);
      }
      faults.check(row.line, () => {
        const draws = reader?.read(row) ?? [];
        if (draws.length === 0) file.skippedLines.push(row.line);
        file.draws.push(...draws);
      });
    }
  }
  setTimes(file.draws, setup, timeZone, faults);
  if (days.doubt) faults.add(days.doubt);
  faults.throwIfAny();
  if (file.draws.length === 0 && file.skippedLines.length > 0) {
    const cause = "no row has both a date and numbers. Check which columns hold them, and name those with --columns.";
    throw new ImportError([{ line: file.skippedLines[0] ?? 1, cause }]);
  }
  return { ...file, skippedColumns: layout?.skipped ?? [] };
}
