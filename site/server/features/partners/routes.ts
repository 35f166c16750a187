import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { spendCaptcha } from "../captcha/index.ts";
import { endSignIn } from "../sign-ins/index.ts";
import { applyToBePartner } from "./applications.ts";
import { askingPartner, hasAllowed, issueCode } from "./authorize.ts";
import { allowedPartners, withdrawConsent } from "./own-partners.ts";
import { exchangeCode, renewTokens } from "./tokens.ts";

const limitApplications = perMinuteLimit(30);

export const partnerRoutes = {
  async "POST /partner-applications"({ club, exchange, body: { captcha, ...application } }) {
    limitApplications(exchange.address);
    await spendCaptcha(club, captcha);
    await applyToBePartner(club, { ...application, language: exchange.language });
  },
  async "GET /partner-authorizations"({ club, caller, query }) {
    const partner = await askingPartner(club, query);
    return { ...partner, allowed: caller?.kind === "player" && (await hasAllowed(club, caller.playerId, partner)) };
  },
  "POST /partner-authorizations": ({ club, caller, body }) => issueCode(club, caller, body),
  "POST /partner-tokens": ({ club, exchange, body }) =>
    exchangeCode(club, exchange.foreignOrigin, body.code, body.codeVerifier),
  "POST /partner-tokens/renewal": ({ club, exchange, body, idempotency }) =>
    renewTokens(club, exchange.foreignOrigin, body.refreshToken, idempotency),
  // Were the club's sign-in left alive, the next person at this browser could sign in with one click.
  "DELETE /partner-tokens": ({ club, caller }) => endSignIn(club, caller),
  "GET /me/partners": async ({ club, caller, query }) => pageOf(await allowedPartners(club, caller.playerId), query),
  "DELETE /me/partners": ({ club, caller, query }) => withdrawConsent(club, caller.playerId, query.origin),
} satisfies Routes;
