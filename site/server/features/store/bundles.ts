import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { validated } from "#server/platform/validated.ts";
import { type Bundle, type BundleDetails, type BundleDraft, bundleDraft } from "#shared/contracts/store.ts";

/** Every bundle, drafts too, cheapest first. */
export async function listBundles(club: Club): Promise<(BundleDetails & { id: number })[]> {
  const rows = await club.db.selectFrom("bundles").selectAll().orderBy("id").execute();
  return rows.map(({ id, details }) => ({ ...details, id })).sort((one, other) => one.priceCents - other.priceCents);
}

const storedBundles = defineCache("bundles", listBundles);

export async function bundlesOnSale(club: Club): Promise<Bundle[]> {
  const now = club.now();
  return (await storedBundles.get(club)).flatMap(({ state, startsAt, endsAt, ...bundle }) => {
    const isDue = (!startsAt || new Date(startsAt) <= now) && (!endsAt || now < new Date(endsAt));
    return state === "published" && isDue ? [bundle] : [];
  });
}

export async function addBundle(club: Club, draft: BundleDraft): Promise<number> {
  const details = validated(bundleDraft, draft);
  const { id } = await club.db.insertInto("bundles").values({ details }).returning("id").executeTakeFirstOrThrow();
  await storedBundles.changed(club);
  return id;
}

/** Publishes, withdraws, rewords or reprices a bundle. An order keeps its bundles as they were when it was placed. */
export async function changeBundle(club: Club, id: number, changes: Partial<BundleDraft>): Promise<void> {
  await club.transaction(async (trx) => {
    const before = await trx
      .selectFrom("bundles")
      .select("details")
      .where("id", "=", id)
      .forUpdate()
      .executeTakeFirst();
    const details = validated(bundleDraft, { ...(before ?? refuse("request.notFound")).details, ...changes });
    await trx.updateTable("bundles").set({ details }).where("id", "=", id).execute();
  });
  await storedBundles.changed(club);
}
