import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { PART_BYTES } from "#shared/rules/import-kinds.ts";
import { type ImportRow, keptUntil, ownImport } from "./imports.ts";

/** As a file on disk is read, so that an importer's batches are the size that they are for the command. */
const CHUNK_BYTES = 65_536;

const partsOf = ({ bytes }: ImportRow): number => Math.ceil(bytes / PART_BYTES);

/** Parts may come in any order. The first copy of each stands, so a file cannot change once it has been checked. */
export function storePart(club: Club, id: number, staffId: number, place: number, part: Buffer): Promise<void> {
  const sealed = club.seal(part.toString("latin1"));
  return club.transaction(async (trx) => {
    const row = await ownImport(trx, id, staffId);
    if (row.state === "lapsed") refuse("import.noFile");
    if (place >= partsOf(row)) refuse("request.notFound");
    const size = Math.min(PART_BYTES, row.bytes - place * PART_BYTES);
    if (part.length !== size) refuse("request.invalid", { detail: `Part ${place} must have ${size} bytes.` });
    if (row.state !== "uploading") return;

    await trx
      .insertInto("transit.importParts")
      .values({ importId: id, place, sealed })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const held = await trx.selectFrom("transit.importParts").select("place").where("importId", "=", id).execute();
    const state = held.length === partsOf(row) ? "ready" : "uploading";
    await trx
      .updateTable("imports")
      .set({ state, dueAt: keptUntil(club) })
      .where("id", "=", id)
      .execute();
  });
}

export function requireFile({ state }: ImportRow): void {
  if (state === "uploading" || state === "imported" || state === "lapsed") refuse("import.noFile");
}

/** Holds one part at a time. A missing one, as after the database has crashed, is an error and never the file's end. */
export async function* readFile(club: Club, row: ImportRow): AsyncGenerator<Buffer> {
  for (let place = 0; place < partsOf(row); place++) {
    const stored = await club.db
      .selectFrom("transit.importParts")
      .select("sealed")
      .where("importId", "=", row.id)
      .where("place", "=", place)
      .executeTakeFirst();
    const part = Buffer.from(club.unseal(stored?.sealed ?? refuse("import.noFile")), "latin1");
    for (let at = 0; at < part.length; at += CHUNK_BYTES) yield part.subarray(at, at + CHUNK_BYTES);
  }
}
