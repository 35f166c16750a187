import { hash } from "node:crypto";
import type { Hono } from "hono";
import type { CallContract } from "#shared/contracts/call.ts";
import type { Club } from "../club.ts";
import type { Idempotency } from "../idempotency.ts";
import { refuse } from "../refusal.ts";
import { admitOrigin, checkAccess, identifyCaller, staffDeclarationFault } from "./access.ts";
import type { Caller, Credentials, StaffCaller } from "./caller.ts";
import { withinCapacity } from "./capacity.ts";
import { Exchange, type HonoContext, type HonoEnv, SIGN_IN_COOKIE, STAFF_COOKIE } from "./exchange.ts";
import { type AuditNotes, type Handlers, parseInput, type RawInput } from "./handler.ts";
import { readBody, readJsonBody } from "./read-body.ts";
import { problemOf, respond, respondWithProblem } from "./respond.ts";

const MAX_KEY_LENGTH = 255;

/** Runs a staff call's handler, and records the call. */
export type Audited = (
  club: Club,
  call: { name: string; contract: CallContract; caller: StaffCaller; input: RawInput },
  handle: (audit: AuditNotes) => Promise<unknown>,
) => Promise<unknown>;

export interface Mount<Contracts extends Record<keyof Contracts, CallContract>> {
  prefix: string;
  contracts: Contracts;
  handlers: Handlers<Contracts>;
  credentials: Credentials;
  /** May refuse a call before its caller is looked up. */
  admit?: (club: Club, contract: CallContract) => void;
  /** Applied to callers who have not signed in. */
  limitGuest?: (address: string) => void;
  /** Required where there are staff calls. */
  audited?: Audited;
}

function callerName(caller: Caller | null): string {
  if (!caller) return "guest";
  if (caller.kind === "staff") return `staff ${caller.staffId}`;
  return caller.kind === "key" ? `key ${caller.keyId}` : `player ${caller.playerId} ${caller.partner?.origin ?? ""}`;
}

function idempotencyOf(club: Club, key: string | undefined, scope: string, input: object): Idempotency | null {
  if (!key) return null;
  if (key.length > MAX_KEY_LENGTH) {
    refuse("request.invalid", { field: "Idempotency-Key", detail: `At most ${MAX_KEY_LENGTH} characters.` });
  }
  return {
    keyHash: club.keyedHash("idempotency key", `${scope} ${key}`),
    // Of the parsed input, so that spacing and the order of members make no difference.
    bodyHash: club.keyedHash("idempotency body", JSON.stringify(input)),
  };
}

/** Serves each contract: origin, then caller and access, and only then the body. */
export function mountCalls<Contracts extends Record<keyof Contracts, CallContract>>(
  app: Hono<HonoEnv>,
  club: Club,
  { prefix, contracts, handlers, credentials, admit, limitGuest, audited }: Mount<Contracts>,
): void {
  async function serve(name: keyof Contracts & string, context: HonoContext): Promise<Response> {
    const contract = contracts[name];
    const exchange = new Exchange(context, club.config);
    let caller: Caller | null = null;
    try {
      await admitOrigin(club, credentials, contract, exchange);
      admit?.(club, contract);
      const cookie = contract.access === "staff" ? STAFF_COOKIE : SIGN_IN_COOKIE;
      caller = await identifyCaller(club, credentials, exchange, contract.passive ?? false, cookie);
      if (!caller) limitGuest?.(exchange.address);
      checkAccess(club, contract, caller, contract.params && context.req.param("id"));

      const input = parseInput(contract, {
        params: contract.params && context.req.param(),
        query: contract.query && context.req.query(),
        body: contract.body && (await readJsonBody(exchange, contract.maxBodyBytes)),
      });
      const file = contract.file && (await readBody(exchange, contract.maxBodyBytes));
      const key = contract.idempotent && exchange.header("idempotency-key");
      const asked = key && file ? { ...input, file: hash("sha256", file) } : input;
      const idempotency = idempotencyOf(club, key, `${callerName(caller)} ${name}`, asked);
      const handle = async (audit?: AuditNotes): Promise<unknown> =>
        handlers[name]({ ...input, file, club, caller, exchange, idempotency, audit } as never);
      const staff = caller?.kind === "staff" ? caller : null;
      const answer = await withinCapacity(() =>
        audited && staff ? audited(club, { name, contract, caller: staff, input }, handle) : handle(),
      );

      club.log.debug({ call: name }, "answered");
      // A stream or a file, which the handler has put in its own form.
      if (answer instanceof Response) return answer;
      if (answer === undefined) return respond(exchange, contract.status ?? 204, {}, "");
      return respond(exchange, contract.status ?? 200, { "content-type": "application/json" }, JSON.stringify(answer));
    } catch (error) {
      const problem = problemOf(club, error, exchange.language);
      club.log.info({ call: name, key: problem.key, caller: callerName(caller), address: exchange.address }, "refused");
      return respondWithProblem(club, exchange, problem);
    }
  }

  async function preflight(method: string, contract: CallContract, context: HonoContext): Promise<Response> {
    const exchange = new Exchange(context, club.config);
    await admitOrigin(club, credentials, contract, exchange);
    const headers = {
      "access-control-allow-methods": method,
      // A host's monitoring or CSRF script may add headers of its own to every fetch. The wildcard omits the first.
      "access-control-allow-headers": "Authorization, *",
      "access-control-max-age": "600",
    };
    return respond(exchange, 204, headers, "");
  }

  for (const name of Object.keys(contracts) as (keyof Contracts & string)[]) {
    const fault = staffDeclarationFault(name, contracts[name]);
    if (fault) throw new Error(`${name} ${fault}.`);
    const [method = "", path = ""] = name.split(" ");
    const pattern = prefix + path.replace(/\{(\w+)\}/g, ":$1");
    app.on(method, pattern, (context) => serve(name, context));
    app.options(pattern, (context, next) =>
      context.req.header("access-control-request-method") === method
        ? preflight(method, contracts[name], context)
        : next(),
    );
  }
}
