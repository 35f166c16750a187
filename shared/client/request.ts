import type { Answer, CallName, Input } from "../contracts/index.ts";
import type { Problem } from "../contracts/refusals.ts";
import type { Language } from "../i18n/language.ts";
import { clubOrigin } from "./club-origin.ts";
import { toJson } from "./to-json.ts";

export interface RequestOptions {
  /** Of a refusal's title. */
  language?: Language;
  /** Makes the call safe to repeat, and so lets it be retried. */
  idempotencyKey?: string;
  token?: string | undefined;
  /** The club refuses the call if somebody else is signed in by now. */
  playerTag?: string | undefined;
}

const TIMEOUT_MS = 60_000;
const RETRY_MS = 300;

/** The club's refusal, or undefined where the club did not answer. */
export function problemIn(error: unknown): Problem | undefined {
  const problem = (error as Error).cause as Problem | undefined;
  return problem?.key ? problem : undefined;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(6)).reduce((id, part) => id + part.toString(16).padStart(8, "0"), "");
}

/** Throws on an answer that is not JSON, such as a Wi-Fi portal's page, whatever its status. */
async function answerTo(url: string, init: RequestInit): Promise<unknown> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  // An empty 200 is a proxy's: the club's own empty answers have another status.
  const answer = text || response.status === 200 ? JSON.parse(text) : undefined;
  if (!response.ok) throw new Error(answer?.title, { cause: answer });
  return answer;
}

/** One API call, typed by its contract. It knows nothing of the session: most code wants `call`. */
export function request<Name extends CallName>(
  name: Name,
  input: Input<Name>,
  { language, idempotencyKey, token, playerTag }: RequestOptions = {},
): Promise<Answer<Name>> {
  const [method, pattern = ""] = name.split(" ");
  const { params, query = {}, body } = input as Record<string, Record<string, string> | undefined>;
  const path = pattern.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(params?.[key] ?? ""));
  const search = `${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
  const send = (): Promise<unknown> =>
    answerTo(`${clubOrigin}/api/v1${path}${search && `?${search}`}`, {
      method,
      body: toJson(body),
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(language && { "accept-language": language }),
        ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(playerTag && { "player-tag": playerTag }),
      },
    });

  return send().catch(async (error: unknown) => {
    const isRefused = (problemIn(error)?.status ?? 500) < 500;
    if (isRefused || !(method === "GET" || idempotencyKey)) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return send();
  }) as Promise<Answer<Name>>;
}
