import type { Updateable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import { ImportError } from "#server/platform/csv/faults.ts";
import type { Db, Tables } from "#server/platform/database/tables.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { Refusal, refuse } from "#server/platform/refusal.ts";
import { repeat } from "#server/platform/repeat.ts";
import type { ImportChoices, ImportReport } from "#shared/contracts/imports.ts";
import { refusalTitle } from "#shared/i18n/refusals/index.ts";
import { importers } from "./importers.ts";
import { type ImportRow, isRunning, keptUntil, ownImport } from "./imports.ts";
import { readFile, requireFile } from "./stored-file.ts";

const PREVIEW_ROWS = 10;
const PROGRESS_EVERY_MS = 500;
const NO_REPORT: ImportReport = { faults: [], preview: [], skippedColumns: [], notes: [] };
const CUT_SHORT =
  "The server stopped before it had finished. A file is stored whole or not at all, so it is safe to run it again.";

const aboutTheFile = (cause: string): ImportReport["faults"] => [{ line: null, column: null, cause }];

/** Each node's runs, with what stops them. */
const runs = new WeakMap<Club, Map<AbortController, Promise<void>>>();

export function faultsOf(club: Club, error: unknown): ImportReport["faults"] {
  if (error instanceof ImportError) return error.faults.map((fault) => ({ ...fault, column: fault.column ?? null }));
  if (error instanceof OperatorError) return aboutTheFile(error.message.replace(/\s*Nothing was imported\.$/, ""));
  if (error instanceof Refusal) return aboutTheFile(refusalTitle(error.key, error.facts, "en", club.settings.timeZone));
  club.log.error({ err: error }, "an import failed");
  return aboutTheFile(CUT_SHORT);
}

export function reportOf(club: Club, row: ImportRow): ImportReport {
  if (row.sealedReport) return JSON.parse(club.unseal(row.sealedReport));
  return row.aliveAt && !isRunning(club, row) ? { ...NO_REPORT, faults: aboutTheFile(CUT_SHORT) } : NO_REPORT;
}

async function run(club: Club, row: ImportRow, choices: ImportChoices, signal: AbortSignal): Promise<void> {
  const isCheck = row.state === "checking";
  const note = (db: Db, changes: Updateable<Tables["imports"]>): Promise<unknown> =>
    db.updateTable("imports").set(changes).where("id", "=", row.id).where("run", "=", row.run).execute();
  const preview: object[] = [];
  let bytesRead = 0;

  async function* input(): AsyncGenerator<Buffer> {
    for await (const chunk of readFile(club, row)) {
      if (signal.aborted) throw new OperatorError(CUT_SHORT);
      bytesRead += chunk.length;
      yield chunk;
    }
  }

  async function load(): Promise<{ report: object; outcome: Updateable<Tables["imports"]> }> {
    const { mapping, gameId, dates, replace, sendMail } = choices;
    const {
      skippedColumns,
      notes = [],
      ...counts
    } = await importers[row.kind].load(club, {
      ...{ input: input(), mapping, dateOrder: dates, replace, sendMail, game: gameId?.toString() },
      columns: mapping?.columns.map((key) => key ?? "skip").join(),
      show: isCheck ? async (rows) => void preview.push(...rows.slice(0, PREVIEW_ROWS - preview.length)) : undefined,
    });
    const { added, updated, unchanged } = counts;
    const outcome = { state: isCheck ? "checked" : "imported", added, updated, unchanged } as const;
    return { report: { preview, skippedColumns, notes }, outcome };
  }

  const stopNoting = repeat("noting an import's progress", PROGRESS_EVERY_MS, club.log, () =>
    note(club.db, { aliveAt: new Date(), percentRead: Math.floor((100 * bytesRead) / row.bytes) }),
  );
  const { report, outcome } = await load().catch((error: unknown) => ({
    report: { faults: faultsOf(club, error) },
    outcome: { state: "failed" as const },
  }));
  await stopNoting();
  const sealedReport = club.seal(JSON.stringify({ ...NO_REPORT, ...report }));
  await club.transaction(async (trx) => {
    await note(trx, { ...outcome, sealedReport, aliveAt: null, dueAt: keptUntil(club) });
    if (outcome.state === "imported")
      await trx.deleteFrom("transit.importParts").where("importId", "=", row.id).execute();
  });
}

/** The run goes on in this node after the call has been answered, and any node can tell how far it is. */
export async function startRun(
  club: Club,
  id: number,
  staffId: number,
  { isCheck, ...choices }: ImportChoices & { isCheck: boolean },
): Promise<void> {
  const row = await club.transaction(async (trx) => {
    const before = await ownImport(trx, id, staffId);
    if (isRunning(club, before)) refuse("import.running");
    requireFile(before);
    if (before.kind === "results" && choices.gameId === undefined) {
      refuse("request.invalid", { field: "gameId", detail: "Choose the game that these results belong to" });
    }
    return trx
      .updateTable("imports")
      .set({ state: isCheck ? "checking" : "importing", choices, run: before.run + 1, aliveAt: new Date() })
      .set({ percentRead: 0, added: null, updated: null, unchanged: null, sealedReport: null })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });

  const here = runs.get(club) ?? new Map<AbortController, Promise<void>>();
  const stopper = new AbortController();
  const running = run(club, row, choices, stopper.signal)
    .catch((err: unknown) => club.log.error({ err, id }, "recording an import's outcome failed"))
    .finally(() => here.delete(stopper));
  runs.set(club, here.set(stopper, running));
}

/** A run that is still reading gives up. One that has begun to store its rows finishes. */
export async function stopImports(club: Club): Promise<void> {
  const here = [...(runs.get(club) ?? [])];
  for (const [stopper] of here) stopper.abort();
  await Promise.all(here.map(([, running]) => running));
}
