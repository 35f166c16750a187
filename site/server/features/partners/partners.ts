import type { Generated } from "kysely";
import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";

export interface Partner {
  origin: string;
  name: string;
  scopes: PartnerScope[];
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    partners: Partner & { id: Generated<number> };
  }
}

const partners = defineCache("partners", async (club) => {
  const rows = await club.db.selectFrom("partners").select(["origin", "name", "scopes"]).execute();
  return new Map(rows.map((partner) => [partner.origin, partner]));
});

export const partnersChanged = (club: Club): Promise<void> => partners.changed(club);

export async function findPartner(club: Club, origin: string): Promise<Partner | undefined> {
  return (await partners.get(club)).get(origin);
}

export async function partnerScopes(club: Club, origin: string): Promise<PartnerScope[] | null> {
  return (await findPartner(club, origin))?.scopes ?? null;
}

/** Registers an origin, or changes its name and scopes. */
export async function savePartner(club: Club, partner: Partner): Promise<void> {
  await club.db
    .insertInto("partners")
    .values(partner)
    .onConflict((conflict) => conflict.column("origin").doUpdateSet(partner))
    .execute();
  await partners.changed(club);
}

/** Its players' consents and tokens go with it. False if there was no such partner. */
export async function removePartner(club: Club, origin: string): Promise<boolean> {
  const { numDeletedRows } = await club.db
    .deleteFrom("partners")
    .where("origin", "=", origin)
    .executeTakeFirstOrThrow();
  await partners.changed(club);
  return numDeletedRows > 0;
}
