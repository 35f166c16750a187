import type { Club } from "#server/platform/club.ts";
import { newestPage } from "#server/platform/database/newest-page.ts";
import type { StaffCaller } from "#server/platform/http/caller.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ImportReport, StaffImport } from "#shared/contracts/imports.ts";
import type { Language } from "#shared/i18n/language.ts";
import { forConsole } from "#shared/i18n/staff/import-causes.ts";
import { mayImport } from "#shared/rules/import-kinds.ts";
import { dropFile, hasBegunRun, type ImportRow, isRunning, keptUntil, ownImport } from "./imports.ts";
import { readLayout } from "./read-layout.ts";
import { reportOf, startRun } from "./run-import.ts";
import { requireFile, storePart } from "./stored-file.ts";

async function describe(club: Club, caller: StaffCaller, rows: ImportRow[]): Promise<StaffImport[]> {
  const staff = await club.db.selectFrom("staff").select(["id", "name"]).execute();
  return rows.map((row) => {
    const { id, kind, fileName, bytes, run, percentRead, added, updated, unchanged, choices } = row;
    return {
      ...{ id, kind, fileName, bytes, run, percentRead, added, updated, unchanged, choices },
      staffName: staff.find((member) => member.id === row.staffId)?.name ?? "",
      isMine: row.staffId === caller.staffId,
      createdAt: row.createdAt.toISOString(),
      state: hasBegunRun(row) && !isRunning(club, row) ? "failed" : row.state,
    };
  });
}

function worded(faults: ImportReport["faults"], language: Language): ImportReport["faults"] {
  return faults.map((fault) => ({ ...fault, cause: forConsole(fault.cause, language) }));
}

export const importRoutes = {
  async "GET /staff/imports"({ club, caller, query: { kind, page, size } }) {
    const all = club.db.selectFrom("imports");
    const matching = kind ? all.where("kind", "=", kind) : all;
    const { items, total } = await newestPage(matching.selectAll(), ["id"], { page, size });
    return { items: await describe(club, caller, items), total };
  },

  "POST /staff/imports"({ club, caller, body }) {
    if (!mayImport(caller.role, body.kind)) refuse("auth.forbidden");
    const row = { ...body, staffId: caller.staffId, createdAt: club.now(), dueAt: keptUntil(club) };
    return club.db.insertInto("imports").values(row).returning("id").executeTakeFirstOrThrow();
  },

  "PUT /staff/imports/{id}/parts/{place}": ({ club, caller, params, file }) =>
    storePart(club, params.id, caller.staffId, params.place, file),

  async "GET /staff/imports/{id}"({ club, caller, params }) {
    const rows = await club.db.selectFrom("imports").selectAll().where("id", "=", params.id).execute();
    return (await describe(club, caller, rows))[0] ?? refuse("request.notFound");
  },

  async "GET /staff/imports/{id}/layout"({ club, caller, params, exchange }) {
    const row = await ownImport(club.db, params.id, caller.staffId);
    requireFile(row);
    const layout = await readLayout(club, row);
    return { ...layout, faults: worded(layout.faults, exchange.language) };
  },

  async "POST /staff/imports/{id}/runs"({ club, caller, params, body, audit }) {
    const { kind } = await ownImport(club.db, params.id, caller.staffId);
    // Their role may have changed since they sent the file.
    if (!mayImport(caller.role, kind)) refuse("auth.forbidden");
    audit.facts.kind = kind;
    await startRun(club, params.id, caller.staffId, body);
  },

  async "GET /staff/imports/{id}/report"({ club, caller, params, exchange: { language } }) {
    const report = reportOf(club, await ownImport(club.db, params.id, caller.staffId));
    const notes = report.notes.map((note) => forConsole(note, language));
    return { ...report, notes, faults: worded(report.faults, language) };
  },

  "DELETE /staff/imports/{id}/file": ({ club, caller, params }) =>
    club.transaction(async (trx) => {
      const row = await ownImport(trx, params.id, caller.staffId);
      if (isRunning(club, row)) refuse("import.running");
      await dropFile(trx, row);
    }),
} satisfies Routes;
