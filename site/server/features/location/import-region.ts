import { hash } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import type { ImportSummary } from "#server/platform/csv/read-table.ts";
import type { Polygon } from "#shared/rules/region.ts";
import { failImport, readGeoJson } from "./read-geojson.ts";
import { importedRegion } from "./region.ts";

/** Fifty times Arizona's legal boundary, however it is spaced. */
const MAX_POSITIONS = 500_000;
const MAX_MEGABYTES = 64;

interface RegionImport {
  input: AsyncIterable<Buffer>;
  /** Given for a dry run. */
  show?: ((rows: object[]) => Promise<void>) | undefined;
}

async function readText(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * 1024 * 1024)
      failImport(`The file is larger than ${MAX_MEGABYTES} MB. Export the boundary alone.`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Enough for an operator to see that it is the right place. */
function outlineOf([outer = [], ...holes]: Polygon): object {
  const extreme = (axis: 0 | 1, pick: typeof Math.min): number =>
    outer.map((position) => position[axis]).reduce((first, second) => pick(first, second));
  const [west, south, east, north] = [
    extreme(0, Math.min),
    extreme(1, Math.min),
    extreme(0, Math.max),
    extreme(1, Math.max),
  ];
  return { positions: outer.length, holes: holes.length, west, south, east, north };
}

/** Replaces the club's boundary. Passes already given run their course. */
export async function importRegion(club: Club, { input, show }: RegionImport): Promise<ImportSummary> {
  const { polygons, skipped } = readGeoJson(await readText(input));
  const positions = polygons.flat().reduce((sum, ring) => sum + ring.length, 0);
  if (positions > MAX_POSITIONS) failImport(`The file has ${positions} positions, and the most is ${MAX_POSITIONS}.`);

  const json = JSON.stringify(polygons);
  const region = { digest: hash("sha256", json), polygons: json, importedAt: club.now() };
  const stored = await club.db.selectFrom("region").select("digest").executeTakeFirst();
  const change = !stored ? "added" : stored.digest === region.digest ? "unchanged" : "updated";
  if (show) {
    await show(polygons.map(outlineOf));
  } else if (change !== "unchanged") {
    await club.db
      .insertInto("region")
      .values(region)
      .onConflict((conflict) => conflict.constraint("region_pkey").doUpdateSet(region))
      .execute();
    await importedRegion.changed(club);
  }
  const notes = [`Polygons: ${polygons.length}. Positions: ${positions}.`];
  if (skipped > 0) notes.push(`Skipped features that enclose nothing: ${skipped}.`);
  return { added: 0, updated: 0, unchanged: 0, [change]: 1, skippedColumns: [], notes };
}
