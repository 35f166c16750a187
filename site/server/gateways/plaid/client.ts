// Only types come from the `plaid` package, so the compiler holds our requests to its published API.
import type {
  IdentityVerificationCreateRequest,
  IdentityVerificationGetRequest,
  IdentityVerificationRetryRequest,
  WebhookVerificationKeyGetRequest,
} from "plaid";
import { z } from "zod";
import { ProviderFailure } from "../identity-provider.ts";

export interface PlaidAccount {
  origin: string;
  clientId: string;
  secret: string;
  templateId: string;
  timeoutMs?: number;
}

/** One of the package's types as JSON has it, where an enum is its strings. */
export type Wire<Value> = Value extends string
  ? `${Value}`
  : Value extends object
    ? { [Name in keyof Value]: Wire<Value[Name]> }
    : Value;

interface Requests {
  "/identity_verification/create": IdentityVerificationCreateRequest;
  "/identity_verification/retry": IdentityVerificationRetryRequest;
  "/identity_verification/get": IdentityVerificationGetRequest;
  "/webhook_verification_key/get": WebhookVerificationKeyGetRequest;
}

const TIMEOUT_MS = 20_000;
/** `error_message` is left out, since it can quote what was sent. */
const errorBody = z.object({ error_type: z.string(), error_code: z.string(), request_id: z.string().optional() });

/** Plaid understood the request, and answered 400. */
export class PlaidRefusal extends ProviderFailure {}

export async function callPlaid<Path extends keyof Requests, Answer>(
  { origin, clientId, secret, timeoutMs = TIMEOUT_MS }: PlaidAccount,
  path: Path,
  request: Wire<Requests[Path]>,
  answer: z.ZodType<Answer>,
): Promise<Answer> {
  let status: number | undefined;
  let body: unknown;
  try {
    const response = await fetch(origin + path, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "plaid-client-id": clientId,
        "plaid-secret": secret,
        "plaid-version": "2020-09-14",
      },
      body: JSON.stringify(request),
      redirect: "error",
      signal: AbortSignal.timeout(timeoutMs),
    });
    status = response.status;
    body = await response.json();
    if (response.ok) return answer.parse(body);
  } catch (error) {
    throw new ProviderFailure("unavailable", `Plaid ${path}: ${status ?? "no answer"}, ${(error as Error).name}`);
  }

  const { data } = errorBody.safeParse(body);
  const message = `Plaid ${path}: ${status} ${Object.values(data ?? {}).join(" ")}`;
  if (status !== 400) throw new ProviderFailure("unavailable", message);
  throw new PlaidRefusal(data?.error_code === "INVALID_FIELD" ? "rejected" : "unavailable", message);
}
