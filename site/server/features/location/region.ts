import type { ColumnType } from "kysely";
import { LRUCache } from "lru-cache";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { type Polygon, type Region, regionOf } from "#shared/rules/region.ts";
import { stateOutline } from "./state-outline.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    region: { digest: string; polygons: ColumnType<Polygon[], string, string>; importedAt: Date };
  }
}

const byDigest = new LRUCache<string, Region>({ max: 2 });

/** A boundary is large and rarely changes, so a node reads it again only when its digest has. */
export const importedRegion = defineCache("region", async ({ db }): Promise<Region | undefined> => {
  const stored = await db.selectFrom("region").select("digest").executeTakeFirst();
  if (!stored || byDigest.has(stored.digest)) return stored && byDigest.get(stored.digest);
  const { digest, polygons } = await db.selectFrom("region").selectAll().executeTakeFirstOrThrow();
  return byDigest.set(digest, regionOf(polygons)).get(digest);
});

/** The imported boundary, or else the outline of the state that the `region` setting names. */
export async function currentRegion(club: Club): Promise<Region | undefined> {
  return (await importedRegion.get(club)) ?? stateOutline(club.settings.region);
}
