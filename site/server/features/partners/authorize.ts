import type { Generated } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type Hash, newToken, tokenHash } from "#server/platform/secrets.ts";
import type { AuthorizationRequest } from "#shared/contracts/partners.ts";
import { MINUTE_MS } from "#shared/rules/club-time.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";
import { findPartner, type Partner } from "./partners.ts";

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    partnerConsents: { playerId: number; origin: string; scopes: PartnerScope[]; allowedAt: Date };
    partnerGrants: {
      id: Generated<number>;
      signInId: number;
      origin: string;
      scopes: PartnerScope[];
      codeHash: Hash;
      codeChallenge: string;
      expiresAt: Date;
      familyHash: Hash | null;
      accessHash: Hash | null;
      refreshHash: Hash | null;
    };
  }
}

const CODE_LIFE_MS = 2 * MINUTE_MS;

/** The partner whose page asked. The code can only ever go back to that page's origin. */
export async function askingPartner(club: Club, { returnTo }: AuthorizationRequest): Promise<Partner> {
  const page = URL.parse(returnTo);
  // A blob: address has its maker's origin too, but is not a page of that site.
  if (!page?.href.startsWith(`${page.origin}/`)) refuse("partner.badRequest");
  return (await findPartner(club, page.origin)) ?? refuse("partner.unregistered");
}

function covers(agreed: PartnerScope[] | undefined, partner: Partner): boolean {
  return agreed !== undefined && partner.scopes.every((scope) => agreed.includes(scope));
}

/** A partner that has since been given more scopes must ask again. */
export async function hasAllowed(club: Club, playerId: number, partner: Partner): Promise<boolean> {
  const consent = await club.db
    .selectFrom("partnerConsents")
    .select("scopes")
    .where("playerId", "=", playerId)
    .where("origin", "=", partner.origin)
    .executeTakeFirst();
  return covers(consent?.scopes, partner);
}

export async function issueCode(
  club: Club,
  { playerId, signInId }: PlayerCaller,
  request: AuthorizationRequest & { allow?: PartnerScope[] | undefined },
): Promise<{ code: string; origin: string }> {
  const partner = await askingPartner(club, request);
  const { origin, scopes } = partner;
  if (covers(request.allow, partner)) {
    const consent = { playerId, origin, scopes, allowedAt: club.now() };
    await club.db
      .insertInto("partnerConsents")
      .values(consent)
      .onConflict((conflict) => conflict.columns(["playerId", "origin"]).doUpdateSet(consent))
      .execute();
  } else if (!(await hasAllowed(club, playerId, partner))) {
    refuse("partner.consentRequired");
  }

  const code = newToken("pcc_");
  const expiresAt = new Date(Date.now() + CODE_LIFE_MS);
  await club.db
    .insertInto("partnerGrants")
    .values({ signInId, origin, scopes, codeHash: tokenHash(code), codeChallenge: request.codeChallenge, expiresAt })
    .execute();
  return { code, origin };
}
