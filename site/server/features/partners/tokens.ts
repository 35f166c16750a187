import { hash } from "node:crypto";
import type { Club } from "#server/platform/club.ts";
import { factsChanged, untilUncontended } from "#server/platform/contention.ts";
import { defineLookup } from "#server/platform/database/lookup.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import type { Idempotency } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import { type Hash, newToken, tokenHash } from "#server/platform/secrets.ts";
import type { PartnerTokens } from "#shared/contracts/partners.ts";
import type { PartnerScope } from "#shared/rules/partner-origin.ts";
import { callerOf, JOIN_ACTIVE_PLAYER, SIGN_IN_COLUMNS, type SignInRow } from "../sign-ins/index.ts";
import { partnerScopes } from "./partners.ts";

export const PARTNER_TOKEN_PREFIX = "pcp_";
const ACCESS_LIFE_SECONDS = 15 * 60;

interface Grant extends SignInRow {
  grantId: number;
  origin: string;
  scopes: PartnerScope[];
  codeChallenge: string;
  expiresAt: Date;
  refreshHash: Hash | null;
}

function grantLookup(column: string): (club: Club, token: string) => Promise<Grant | undefined> {
  const find = defineLookup<{ hash: Hash }, Grant>(
    { hash: "uuid" },
    `select ${SIGN_IN_COLUMNS}, grants.id as "grantId", origin, scopes, code_challenge as "codeChallenge",
      expires_at as "expiresAt", replace(refresh_hash::text, '-', '') as "refreshHash"
    from partner_grants as grants join sign_ins on sign_ins.id = sign_in_id ${JOIN_ACTIVE_PLAYER}
    where ${column} = given.hash`,
  );
  return (club, token) => find(club, { hash: tokenHash(token) });
}

const grantByCode = grantLookup("code_hash");
const grantByFamily = grantLookup("family_hash");
const grantByAccessToken = grantLookup("access_hash");

/** A code or refresh token that comes twice has been copied, and we cannot tell which holder is the player. */
async function revoke(club: Club, { grantId, origin, playerId }: Grant): Promise<never> {
  await club.db.deleteFrom("partnerGrants").where("id", "=", grantId).execute();
  club.log.warn({ playerId, origin }, "revoked a partner's tokens after misuse");
  refuse("partner.grantInvalid");
}

/** A refresh token begins with its family's name, so that even a long-spent one leads to the grant. */
function tokensFor(club: Club, grant: Grant, family: string, seed: string): PartnerTokens {
  return {
    accessToken: PARTNER_TOKEN_PREFIX + club.keyedHash("access token", seed),
    refreshToken: `${family}.${club.keyedHash("refresh token", seed)}`,
    expiresInSeconds: ACCESS_LIFE_SECONDS,
    scopes: grant.scopes,
  };
}

async function store(club: Club, grant: Grant, family: string, tokens: PartnerTokens): Promise<PartnerTokens> {
  const { numUpdatedRows } = await club.db
    .updateTable("partnerGrants")
    .set({
      familyHash: tokenHash(family),
      accessHash: tokenHash(tokens.accessToken),
      refreshHash: tokenHash(tokens.refreshToken),
      expiresAt: new Date(Date.now() + ACCESS_LIFE_SECONDS * 1000),
    })
    .where("id", "=", grant.grantId)
    .where("refreshHash", "is not distinct from", grant.refreshHash)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? tokens : factsChanged();
}

async function liveGrant(club: Club, grant: Grant | undefined, origin: string | null): Promise<Grant> {
  return grant?.origin === origin && (await callerOf(club, grant, true)) ? grant : refuse("partner.grantInvalid");
}

export function exchangeCode(
  club: Club,
  origin: string | null,
  code: string,
  codeVerifier: string,
): Promise<PartnerTokens> {
  return untilUncontended(async () => {
    const grant = await liveGrant(club, await grantByCode(club, code), origin);
    const isProved = hash("sha256", codeVerifier, "base64url") === grant.codeChallenge;
    if (!isProved || grant.refreshHash || grant.expiresAt <= new Date()) return revoke(club, grant);
    const family = newToken("pcr_");
    return store(club, grant, family, tokensFor(club, grant, family, newToken("")));
  });
}

/**
 * The next tokens are derived from the refresh token and the idempotency key. A retry after a lost
 * answer, or a second tab renewing at the same moment, so arrives at the tokens that are stored.
 */
export function renewTokens(
  club: Club,
  origin: string | null,
  refreshToken: string,
  idempotency: Idempotency | null,
): Promise<PartnerTokens> {
  const [family = ""] = refreshToken.split(".");
  const seed = `${refreshToken} ${idempotency?.keyHash ?? newToken("")}`;
  return untilUncontended(async () => {
    const grant = await liveGrant(club, await grantByFamily(club, family), origin);
    const next = tokensFor(club, grant, family, seed);
    const isCurrent =
      grant.refreshHash === tokenHash(refreshToken) || grant.refreshHash === tokenHash(next.refreshToken);
    return isCurrent ? store(club, grant, family, next) : revoke(club, grant);
  });
}

export async function identifyPartnerToken(club: Club, token: string, passive: boolean): Promise<PlayerCaller | null> {
  const grant = await grantByAccessToken(club, token);
  if (!grant || grant.expiresAt <= new Date()) return null;
  const caller = await callerOf(club, grant, passive);
  // A scope that staff have withdrawn stops working at once.
  const granted = (await partnerScopes(club, grant.origin)) ?? [];
  return (
    caller && {
      ...caller,
      partner: { origin: grant.origin, scopes: grant.scopes.filter((scope) => granted.includes(scope)) },
    }
  );
}
