import { hash } from "node:crypto";
import { decode, verify } from "hono/jwt";
import { LRUCache } from "lru-cache";
import type { IdentityVerificationStatusUpdatedWebhook, JWKPublicKey } from "plaid";
import { z } from "zod";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import type { IdentityProvider } from "../identity-provider.ts";
import { jsonIn } from "../json-in.ts";
import { callPlaid, type PlaidAccount, PlaidRefusal } from "./client.ts";

const MAX_AGE_SECONDS = 5 * 60;
const KEY_LOOKUPS_PER_MINUTE = 30;

type Key = Pick<JWKPublicKey, "kty" | "crv" | "x" | "y" | "expired_at">;

const keyAnswer: z.ZodType<{ key: Key }> = z.object({
  key: z.object({ kty: z.string(), crv: z.string(), x: z.string(), y: z.string(), expired_at: z.number().nullable() }),
});
const notice: z.ZodType<Pick<IdentityVerificationStatusUpdatedWebhook, "webhook_type" | "identity_verification_id">> =
  z.object({ webhook_type: z.literal("IDENTITY_VERIFICATION"), identity_verification_id: z.string() });

function keyIdOf(token: string): string | undefined {
  try {
    const { alg, kid } = decode(token).header;
    return alg === "ES256" && typeof kid === "string" ? kid : undefined;
  } catch {
    return undefined;
  }
}

/** A webhook carries a JWT, signed with a key that Plaid publishes, which holds its time and its body's hash. */
export function plaidNotices(account: PlaidAccount): IdentityProvider["openNotice"] {
  // Anyone can send a notice, and must not be able to spend the club's allowance of calls to Plaid.
  const limitLookups = perMinuteLimit(KEY_LOOKUPS_PER_MINUTE);
  const keys = new LRUCache<string, { key?: Key }>({
    max: 100,
    ttl: HOUR_MS,
    async fetchMethod(key_id) {
      limitLookups("keys");
      return callPlaid(account, "/webhook_verification_key/get", { key_id }, keyAnswer).catch((error: unknown) => {
        if (error instanceof PlaidRefusal) return {};
        throw error;
      });
    },
  });

  return async (header, body) => {
    const token = header("plaid-verification") ?? "";
    const keyId = keyIdOf(token);
    const key = keyId && (await keys.fetch(keyId))?.key;
    const now = Date.now() / 1000;
    if (!key || (key.expired_at ?? Infinity) < now) return null;

    // The time is judged below, where a clock that runs a little behind Plaid's does no harm.
    const claims = await verify(token, key, { alg: "ES256", iat: false }).catch(() => null);
    const isFresh = Math.abs(now - (claims?.iat ?? 0)) <= MAX_AGE_SECONDS;
    if (!isFresh || claims?.request_body_sha256 !== hash("sha256", body)) return null;
    return { id: notice.safeParse(jsonIn(body.toString())).data?.identity_verification_id };
  };
}
