import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { Hono } from "hono";
import { z } from "zod";
import type { CallContract } from "#shared/contracts/call.ts";
import { REFUSAL_STATUS, type RefusalKey } from "#shared/contracts/refusals.ts";
import { roleOpens, STAFF_ROLES } from "#shared/rules/staff-roles.ts";
import type { Club } from "../club.ts";
import { stopsInOutage } from "../outage.ts";
import { manifest } from "../package-files.ts";
import { Exchange, type HonoEnv } from "./exchange.ts";
import { respond } from "./respond.ts";

const idempotencyHeader = z.object({
  "Idempotency-Key": z.string().max(255).optional().describe("The same key and body gives the first answer again."),
});

const FILE_BODY = { required: true, content: { "application/octet-stream": { schema: {} } } };

function refusalsOf(contract: CallContract): RefusalKey[] {
  const { access, pages, flag, params, query, body, file, idempotent, refusals = [] } = contract;
  const implied: [unknown, ...RefusalKey[]][] = [
    [true, "request.rateLimited"],
    [access !== "anyone", "auth.required", "auth.forbidden"],
    [!pages, "auth.foreignOrigin"],
    [pages && pages !== "everyOrigin", "partner.unregistered"],
    [pages && !pages.startsWith("every"), "partner.scopeMissing"],
    [flag, "feature.off"],
    [stopsInOutage(contract), "club.outage"],
    [params, "request.notFound"],
    [query ?? body, "request.invalid"],
    [body, "request.tooLarge", "request.notJson"],
    [file, "request.tooLarge"],
    [idempotent, "idempotency.mismatch"],
  ];
  return [...new Set([...implied.flatMap(([applies, ...keys]) => (applies ? keys : [])), ...refusals])];
}

function describe(name: string, contract: CallContract): RouteConfig {
  const [method = "", path = ""] = name.split(" ");
  const { summary, access, pages, params, query, body, answer, mediaType, idempotent } = contract;
  const content = mediaType
    ? { [mediaType]: { schema: z.string() } }
    : answer && { "application/json": { schema: answer } };
  const responses: RouteConfig["responses"] = {
    [contract.status ?? 200]: { description: "Done", content },
  };
  for (const [status, keys] of Map.groupBy(refusalsOf(contract), (key) => REFUSAL_STATUS[key])) {
    const schema = z.looseObject({ key: z.enum(keys), title: z.string(), status: z.int() });
    responses[status] = { description: keys.join(", "), content: { "application/problem+json": { schema } } };
  }
  const schemes = {
    anyone: [],
    key: ["key"],
    staff: ["staffCookie", "staffToken"],
    player: ["cookie", "signInToken", ...(pages ? ["partnerToken"] : [])],
  }[access];
  const roles = access === "staff" ? STAFF_ROLES.filter((role) => roleOpens(role, contract.roles)) : undefined;
  return {
    method: method.toLowerCase() as RouteConfig["method"],
    path,
    summary,
    ...(roles && { description: `Open to: ${roles.join(", ")}.`, "x-roles": roles }),
    security: schemes.map((scheme) => ({
      [scheme]: scheme === "partnerToken" && !pages?.startsWith("every") ? [`${pages}`] : [],
    })),
    request: {
      params,
      query,
      headers: idempotent && idempotencyHeader,
      body: contract.file ? FILE_BODY : body && { required: true, content: { "application/json": { schema: body } } },
    },
    responses,
  };
}

export function openApiDocument(prefix: string, contracts: Record<string, CallContract>): object {
  const api = new OpenAPIHono();
  const registry = api.openAPIRegistry;
  const bearer = { type: "http", scheme: "bearer" } as const;
  registry.registerComponent("securitySchemes", "cookie", {
    type: "apiKey",
    in: "cookie",
    name: "__Host-club-sign-in",
  });
  registry.registerComponent("securitySchemes", "signInToken", { ...bearer, description: "The cookie's value." });
  registry.registerComponent("securitySchemes", "partnerToken", {
    ...bearer,
    description: "Only from its own origin.",
  });
  registry.registerComponent("securitySchemes", "staffCookie", {
    type: "apiKey",
    in: "cookie",
    name: "__Host-club-staff",
  });
  registry.registerComponent("securitySchemes", "staffToken", { ...bearer, description: "The staff cookie's value." });
  registry.registerComponent("securitySchemes", "key", { ...bearer, description: "From `players-club key add`." });
  for (const [name, contract] of Object.entries(contracts)) registry.registerPath(describe(name, contract));
  return api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "Players Club API", version: manifest.version },
    servers: [{ url: prefix }],
  });
}

export function mountOpenApi(
  app: Hono<HonoEnv>,
  club: Club,
  { prefix, contracts }: { prefix: string; contracts: Record<string, CallContract> },
): void {
  const headers = { "content-type": "application/json", "access-control-allow-origin": "*" };
  let document: string | undefined;
  app.get(`${prefix}/openapi.json`, (context) => {
    document ??= JSON.stringify(openApiDocument(prefix, contracts));
    return respond(new Exchange(context, club.config), 200, headers, document);
  });
}
