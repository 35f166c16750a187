import { type FetchError, ofetch } from "ofetch";
import type { Answer, CallName, Input } from "../contracts/index.ts";
import type { Problem } from "../contracts/refusals.ts";
import type { Language } from "../i18n/language.ts";
import { clubOrigin } from "./club-origin.ts";

export interface RequestOptions {
  /** Of a refusal's title. */
  language?: Language;
  /** Makes the call safe to repeat, and so lets it be retried. */
  idempotencyKey?: string;
  token?: string | undefined;
}

/** The club's refusal, or undefined where the club did not answer. */
export function problemIn(error: unknown): Problem | undefined {
  const { data } = error as FetchError;
  return data?.key ? data : undefined;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(6)).reduce((id, part) => id + part.toString(16).padStart(8, "0"), "");
}

/** One API call, typed by its contract. It knows nothing of the session: most code wants `call`. */
export function request<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { language, idempotencyKey, token }: RequestOptions = {},
): Promise<Answer<Name>> {
  const [method, path = ""] = name.split(" ");
  const { params, query, body } = input as Record<string, Record<string, string> | undefined>;
  return ofetch(
    `${clubOrigin}/api/v1${path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(params?.[key] ?? ""))}`,
    {
      method,
      query,
      body,
      headers: {
        ...(language && { "accept-language": language }),
        ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      timeout: 60_000,
      retry: method === "GET" || idempotencyKey ? 1 : 0,
      retryDelay: 300,
      // ofetch counts a lost connection as 500.
      retryStatusCodes: [500, 502, 503, 504],
    },
  ) as Promise<Answer<Name>>;
}
