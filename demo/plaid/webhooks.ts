import { generateKeyPairSync, hash, randomUUID } from "node:crypto";
import { sign } from "hono/jwt";
import type { IdentityVerificationStatusUpdatedWebhook, JWKPublicKey } from "plaid";
import type { Wire } from "#server/gateways/plaid/client.ts";
import type { Club } from "#server/platform/club.ts";
import { ownOrigin } from "./account.ts";

const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const signingKey = { ...privateKey.export({ format: "jwk" }), alg: "ES256", kid: randomUUID() };
const seconds = (): number => Math.floor(Date.now() / 1000);

/** A node sends webhooks only to itself, so each can have a key of its own. */
export const webhookKey: JWKPublicKey = {
  alg: "ES256",
  crv: "P-256",
  kid: signingKey.kid,
  kty: "EC",
  use: "sig",
  x: String(signingKey.x),
  y: String(signingKey.y),
  created_at: seconds(),
  expired_at: null,
};

export function signWebhook(body: string, iat = seconds()): Promise<string> {
  return sign({ iat, request_body_sha256: hash("sha256", body) }, signingKey, "ES256");
}

export async function sendStatusWebhook(club: Club, id: string): Promise<void> {
  const notice: Wire<IdentityVerificationStatusUpdatedWebhook> = {
    webhook_type: "IDENTITY_VERIFICATION",
    webhook_code: "STATUS_UPDATED",
    identity_verification_id: id,
    environment: "sandbox",
  };
  const body = JSON.stringify(notice, null, 2);
  const headers = { "content-type": "application/json", "plaid-verification": await signWebhook(body) };
  await (await fetch(`${ownOrigin(club.config)}/api/v1/identity-notices`, { method: "POST", headers, body })).text();
}
