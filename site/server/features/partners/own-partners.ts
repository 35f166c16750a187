import type { Club } from "#server/platform/club.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import type { Answer } from "#shared/contracts/index.ts";

export async function allowedPartners(club: Club, playerId: number): Promise<Answer<"GET /me/partners">["items"]> {
  const rows = await club.db
    .selectFrom("partnerConsents")
    .innerJoin("partners", "partners.origin", "partnerConsents.origin")
    .select(["partners.origin", "name", "partnerConsents.scopes", "allowedAt"])
    .where("playerId", "=", playerId)
    .orderBy("name")
    .execute();
  return rows.map((row) => ({ ...row, allowedAt: row.allowedAt.toISOString() }));
}

/** Its tokens stop working at once, and its next sign-in asks for permission again. */
export function withdrawConsent(club: Club, playerId: number, origin: string): Promise<void> {
  return club.transaction(async (trx) => {
    await trx.deleteFrom("partnerConsents").where("playerId", "=", playerId).where("origin", "=", origin).execute();
    await trx
      .deleteFrom("partnerGrants")
      .where("origin", "=", origin)
      .where("signInId", "in", trx.selectFrom("signIns").select("id").where("playerId", "=", playerId))
      .execute();
  });
}

export const partnerData: PersonalData = {
  download: async (club, playerId) => ({ partners: await allowedPartners(club, playerId) }),
  async erase(_club, trx, { id }) {
    await trx.deleteFrom("partnerConsents").where("playerId", "=", id).execute();
  },
};
