import type { Club } from "#server/platform/club.ts";
import { ImportError, type ImportFault } from "#server/platform/csv/faults.ts";
import type { ImportRequest, ImportSummary } from "#server/platform/csv/read-table.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { catalogue } from "../../games/index.ts";
import { type DrawGame, drawSetups, findDrawGame } from "../draw-setups.ts";
import { type ResultConflict, storeResults } from "../store-results.ts";
import type { NewResult } from "../tables.ts";
import { checkDraws } from "./check-draws.ts";
import type { FileDraw } from "./draw-reader.ts";
import { holdsNumbers } from "./layout.ts";
import { readDraws } from "./read-draws.ts";

export interface ResultsImport extends ImportRequest {
  /** The game's number, as typed. */
  game?: string | undefined;
  columns?: string | undefined;
}

const ROWS_SHOWN_AT_ONCE = 5000;
const LINES_NAMED = 20;
const TELL_DRAWS_APART =
  "Two draws on one day need a time or a draw number each. --columns can name the column that has it.";

async function gameToImportInto(club: Club, typed: string | undefined): Promise<DrawGame> {
  if (!typed || !/^\d+$/.test(typed)) throw new OperatorError("Give the game's number, as in --game 201.");
  catalogue.drop(club);
  drawSetups.drop(club);
  const found = await findDrawGame(club, Number(typed));
  if (!found)
    throw new OperatorError(`The club has no draw or quick-draw game ${typed}. Add it with \`import games\`.`);
  // Without them a bonus ball cannot be told from a number, nor a typo from a result.
  if (found.rules.length === 0) {
    throw new OperatorError(`Game ${typed} has no number rules. Give it today's with \`import rules\` first.`);
  }
  return found;
}

function conflictFault({ place, other, otherPlace }: ResultConflict, draws: FileDraw[]): ImportFault {
  const { line, columns, drawNumber, date, drawnAt } = draws[place] as FileDraw;
  const draw = drawNumber === null ? `the draw of ${date}` : `draw ${drawNumber}`;
  const where = otherPlace === undefined ? "is already stored" : `is also on line ${draws[otherPlace]?.line}`;
  const numbers = `${other.numbers.join(" ")}${other.bonus === null ? "" : `, bonus ${other.bonus}`}`;
  const hint = drawNumber === null && !drawnAt ? ` ${TELL_DRAWS_APART}` : "";
  return { line, column: columns.find(holdsNumbers)?.name, cause: `${draw} ${where} as ${numbers}.${hint}` };
}

function shown({ date, numbers, bonus, drawNumber, drawnAt }: NewResult): object {
  return { date, numbers, bonus, drawNumber: drawNumber ?? undefined, drawnAt: drawnAt ?? undefined };
}

export async function importResults(club: Club, request: ResultsImport): Promise<ImportSummary> {
  const drawGame = await gameToImportInto(club, request.game);
  const { draws, skippedColumns, skippedLines } = await readDraws(request, drawGame, club.settings.timeZone);
  const notes = checkDraws(draws, drawGame.rules, club.today());

  const results = draws.map(({ line, time, columns, ...result }) => result);
  const { conflicts, ...counts } = await storeResults(club, drawGame.game.id, results, {
    dryRun: Boolean(request.show),
  });
  if (conflicts.length > 0) throw new ImportError(conflicts.map((conflict) => conflictFault(conflict, draws)));
  for (let first = 0; request.show && first < results.length; first += ROWS_SHOWN_AT_ONCE) {
    await request.show(results.slice(first, first + ROWS_SHOWN_AT_ONCE).map(shown));
  }

  if (skippedLines.length > 0) {
    const more = skippedLines.length > LINES_NAMED ? `, and ${skippedLines.length - LINES_NAMED} more` : "";
    notes.unshift(`Skipped rows with no numbers: line ${skippedLines.slice(0, LINES_NAMED).join(", line ")}${more}.`);
  }
  return { ...counts, skippedColumns, notes };
}
