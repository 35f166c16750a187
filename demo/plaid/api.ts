// Stands in for Plaid Identity Verification, over its own wire protocol.
import { once } from "node:events";
import type { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { PlaidError } from "plaid";
import { z } from "zod";
import type { Wire } from "#server/gateways/plaid/client.ts";
import type { Club } from "#server/platform/club.ts";
import { Exchange, type HonoEnv } from "#server/platform/http/exchange.ts";
import { readJsonBody } from "#server/platform/http/read-body.ts";
import { SANDBOX_DIGITS } from "#shared/rules/identity-sandbox.ts";
import { sandboxAccount } from "./account.ts";
import { createRequest, getRequest, keyRequest, retryRequest } from "./requests.ts";
import { describeSession, findSession, newId, PLAID_PATH, type Session } from "./sessions.ts";
import { webhookKey } from "./webhooks.ts";

const SLOW_MS = 8000;

function fail(status: 400 | 429 | 500, type: Wire<PlaidError>["error_type"], code: string, message: string): never {
  const body = {
    error_type: type,
    error_code: code,
    error_message: message,
    display_message: null,
    request_id: newId(),
  };
  throw new HTTPException(status, { res: Response.json(body satisfies Wire<PlaidError>, { status }) });
}

const unknown = (what: string): never => fail(400, "INVALID_INPUT", "INVALID_INPUT", `no such ${what}`);

type Start = Pick<z.output<typeof retryRequest>, "client_user_id" | "template_id" | "user" | "steps">;

async function startSession(club: Club, exchange: Exchange, request: Start, previous?: Session): Promise<object> {
  if (request.template_id !== sandboxAccount(club.config).templateId) unknown("template");
  const digits = request.user?.id_number?.value;
  if (digits === SANDBOX_DIGITS.outage) fail(500, "API_ERROR", "INTERNAL_SERVER_ERROR", "an unexpected error occurred");
  if (digits === SANDBOX_DIGITS.rateLimit) fail(429, "RATE_LIMIT_EXCEEDED", "RATE_LIMIT", "too many requests");

  const isScan = request.steps?.documentary_verification;
  const verdict = digits === SANDBOX_DIGITS.fail ? "failed" : "success";
  const session = await club.db
    .insertInto("demoPlaidSessions")
    .values({
      id: newId("idv_"),
      clientUserId: request.client_user_id,
      templateId: request.template_id,
      previousId: previous?.id ?? null,
      step: isScan ? "documentary_verification" : "kyc_check",
      status: isScan || digits === SANDBOX_DIGITS.slow ? "active" : verdict,
      createdAt: club.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  // The worst kind of time-out: the work is done, and the caller never hears of it.
  if (digits === SANDBOX_DIGITS.timeOut) await once(exchange.outgoing, "close");
  return describeSession(club, session);
}

export function mountPlaidApi(app: Hono<HonoEnv>, club: Club): void {
  const { clientId, secret } = sandboxAccount(club.config);

  function serve<Body>(
    path: string,
    schema: z.ZodType<Body>,
    answer: (body: Body, exchange: Exchange) => Promise<object>,
  ): void {
    app.post(PLAID_PATH + path, async (context) => {
      const exchange = new Exchange(context, club.config);
      try {
        if (exchange.header("plaid-client-id") !== clientId || exchange.header("plaid-secret") !== secret) {
          fail(400, "INVALID_INPUT", "INVALID_API_KEYS", "invalid client_id or secret provided");
        }
        const { data, error } = schema.safeParse(await readJsonBody(exchange));
        if (error) fail(400, "INVALID_REQUEST", "INVALID_FIELD", z.prettifyError(error));
        return Response.json(await answer(data, exchange));
      } catch (error) {
        if (error instanceof HTTPException) return error.getResponse();
        throw error;
      }
    });
  }

  serve("/identity_verification/create", createRequest, async (request, exchange) => {
    const earlier = await findSession(club, "clientUserId", request.client_user_id);
    if (!earlier) return startSession(club, exchange, request);
    if (request.is_idempotent) return describeSession(club, earlier);
    return fail(400, "INVALID_INPUT", "INVALID_INPUT", "this user already has a verification");
  });
  serve("/identity_verification/retry", retryRequest, async (request, exchange) =>
    startSession(
      club,
      exchange,
      request,
      (await findSession(club, "clientUserId", request.client_user_id)) ?? unknown("user"),
    ),
  );
  serve("/identity_verification/get", getRequest, async ({ identity_verification_id: id }) => {
    const session = (await findSession(club, "id", id)) ?? unknown("verification");
    const isSlowCheckDone =
      session.step === "kyc_check" && session.status === "active" && +club.now() - +session.createdAt >= SLOW_MS;
    return describeSession(club, isSlowCheckDone ? { ...session, status: "success" } : session);
  });
  serve("/webhook_verification_key/get", keyRequest, async ({ key_id }) =>
    key_id === webhookKey.kid ? { key: webhookKey, request_id: newId() } : unknown("key"),
  );
}
