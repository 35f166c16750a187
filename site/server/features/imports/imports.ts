import type { Generated, Selectable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Tables, Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ImportChoices, StaffImport } from "#shared/contracts/imports.ts";
import { FILE_KEPT_HOURS, type ImportKind } from "#shared/rules/import-kinds.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    imports: {
      id: Generated<number>;
      staffId: number;
      kind: ImportKind;
      fileName: string;
      bytes: number;
      createdAt: Date;
      state: Generated<StaffImport["state"]>;
      choices: ImportChoices | null;
      run: Generated<number>;
      /** By the machine's clock. */
      aliveAt: Date | null;
      percentRead: Generated<number>;
      added: number | null;
      updated: number | null;
      unchanged: number | null;
      sealedReport: string | null;
      dueAt: Date | null;
    };
    "transit.importParts": { importId: number; place: number; sealed: string };
  }
}

export type ImportRow = Selectable<Tables["imports"]>;

/** A run that has been silent for this long has lost its node. */
const SILENCE_MS = 60_000;

export const hasBegunRun = ({ state }: ImportRow): boolean => state === "checking" || state === "importing";

/** The embedded database has one node, whose runs cannot report while they hold its one connection. */
export function isRunning(club: Club, row: ImportRow): boolean {
  const liveSince = club.engine.embedded ? performance.timeOrigin : Date.now() - SILENCE_MS;
  return hasBegunRun(row) && Number(row.aliveAt) >= liveSince;
}

export const keptUntil = (club: Club): Date => new Date(club.now().getTime() + FILE_KEPT_HOURS * 3_600_000);

/** A file may hold ticket numbers or personal data, so it exists only for whoever sent it. A transaction holds the row. */
export async function ownImport(db: Db, id: number, staffId: number): Promise<ImportRow> {
  const own = db.selectFrom("imports").selectAll().where("id", "=", id).where("staffId", "=", staffId);
  return (await own.forUpdate().executeTakeFirst()) ?? refuse("request.notFound");
}

/** Deletes the file, and all that quotes it. */
export async function dropFile(trx: Trx, row: ImportRow): Promise<void> {
  await trx.deleteFrom("transit.importParts").where("importId", "=", row.id).execute();
  const unfinished =
    row.state !== "imported" && ({ state: "lapsed", added: null, updated: null, unchanged: null } as const);
  await trx
    .updateTable("imports")
    .set({ sealedReport: null, dueAt: null, ...unfinished })
    .where("id", "=", row.id)
    .execute();
}

export async function dropLapsedImports(club: Club): Promise<void> {
  await club.transaction(async (trx) => {
    const due = trx.selectFrom("imports").selectAll().where("dueAt", "<=", club.now());
    for (const row of await due.forUpdate().skipLocked().execute()) {
      if (!isRunning(club, row)) await dropFile(trx, row);
    }
  });
}
