import { z } from "zod";
import { PARTNER_SCOPES } from "../rules/partner-origin.ts";
import type { CallContracts } from "./call.ts";
import { text } from "./fields.ts";

const scopes = z.array(z.enum(PARTNER_SCOPES));

/** What a partner's page asks for. These are also the query of the `/connect` page. */
const authorizationRequest = z.object({
  returnTo: text(4000).describe("The page that began the sign-in. Its origin must be a partner's."),
  state: z.string().regex(/^[\w-]{16,128}$/),
  codeChallenge: z
    .string()
    .regex(/^[\w-]{43}$/)
    .describe("SHA-256 of the code verifier, in base64url (PKCE's S256)."),
});
export type AuthorizationRequest = z.output<typeof authorizationRequest>;

const tokens = z.object({ accessToken: z.string(), refreshToken: z.string(), expiresInSeconds: z.int(), scopes });
export type PartnerTokens = z.output<typeof tokens>;

export const partnerCalls = {
  "GET /partner-authorizations": {
    summary: "Who is asking, and whether the signed-in player has already allowed it",
    access: "anyone",
    query: authorizationRequest,
    answer: z.object({ name: z.string(), origin: z.string(), scopes, allowed: z.boolean() }),
    refusals: ["partner.unregistered", "partner.badRequest"],
  },
  "POST /partner-authorizations": {
    summary: "Issue an authorization code for a partner's page",
    access: "player",
    body: authorizationRequest.extend({
      allow: scopes.optional().describe("The scopes that the player has just agreed to."),
    }),
    status: 201,
    answer: z.object({ code: z.string(), origin: z.string() }),
    refusals: ["partner.unregistered", "partner.badRequest", "partner.consentRequired"],
  },
  "POST /partner-tokens": {
    summary: "Exchange an authorization code for tokens",
    access: "anyone",
    pages: "everyPartner",
    body: z.object({ code: text(200), codeVerifier: z.string().regex(/^[\w.~-]{43,128}$/) }),
    status: 201,
    answer: tokens,
    refusals: ["partner.grantInvalid"],
  },
  "POST /partner-tokens/renewal": {
    summary: "Exchange a refresh token for new tokens. A second use, other than a retry, revokes them all",
    access: "anyone",
    pages: "everyPartner",
    passive: true,
    idempotent: true,
    body: z.object({ refreshToken: text(200) }),
    status: 201,
    answer: tokens,
    refusals: ["partner.grantInvalid"],
  },
  "DELETE /partner-tokens": {
    duringOutage: true,
    summary: "Sign out from a partner's page, which ends the sign-in behind the token",
    access: "player",
    pages: "everyPartner",
    status: 204,
  },
} as const satisfies CallContracts;
