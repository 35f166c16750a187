import { once } from "node:events";
import { get } from "node:http";
import { describe, expect, test } from "vitest";
import { calls } from "#shared/contracts/index.ts";
import { REFUSAL_STATUS } from "#shared/contracts/refusals.ts";
import { refusalTitle } from "#shared/i18n/refusals/index.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

test("every refusal has its own sentence in each language", () => {
  const facts = {
    limit: 5,
    day: "2027-01-31",
    lockedUntil: "2027-01-31T20:00:00Z",
    field: "code",
    length: 13,
    detail: "png",
  };
  for (const key of Object.keys(REFUSAL_STATUS)) {
    const titles = ["en", "es"].map((language) => refusalTitle(key, facts, language, "America/Phoenix"));
    expect(titles[0]).not.toBe(titles[1]);
    expect(titles.join()).not.toMatch(/undefined|2027-01/);
  }
});

describe.each(ENGINES)("HTTP on %s", (engine) => {
  const demo = demoForSuite(engine);

  async function post(body, headers) {
    const response = await fetch(`${demo.origin}/api/v1/ticket-entries`, {
      method: "POST",
      body,
      duplex: "half",
      headers: { "content-type": "application/json", ...headers },
    });
    return [response.status, (await response.json()).key];
  }

  test("health checks answer", async () => {
    expect([(await demo.send("GET", "/healthz")).status, (await demo.send("GET", "/readyz")).status]).toEqual([
      200, 200,
    ]);
  });

  test("access is checked before the body, and then the body's size, type and shape", async () => {
    const headers = { authorization: `Bearer ${(await demo.player()).token}` };
    const huge = JSON.stringify({ kind: "scratch", code: "1".repeat(70_000) });
    expect(await post(huge)).toEqual([401, "auth.required"]);
    expect(await post(huge, headers)).toEqual([413, "request.tooLarge"]);
    expect(await post(new Blob([huge]).stream(), headers)).toEqual([413, "request.tooLarge"]);
    expect(await post("{}", { ...headers, "content-type": "text/plain" })).toEqual([415, "request.notJson"]);
    for (const body of [
      "{",
      "null",
      "",
      '{"kind":"scratch","code":1401000123001}',
      `${"[".repeat(30_000)}${"]".repeat(30_000)}`,
    ]) {
      expect(await post(body, headers)).toEqual([400, "request.invalid"]);
    }
    expect(await post('{"kind":"draw","code":"\\ud800\\u0000"}', headers)).toEqual([400, "ticket.malformed"]);
  });

  test("an unknown call is a problem, not a page", async () => {
    for (const call of ["GET /nothing", "PUT /me"])
      expect((await demo.api(call)).body).toMatchObject({ key: "request.notFound", status: 404 });
  });

  test("lists are paged from 0, at most 100 at a time", async () => {
    const all = (await demo.api("GET /games?size=100")).body;
    expect((await demo.api("GET /games?page=1&size=5")).body).toEqual({
      items: all.items.slice(5, 10),
      total: all.total,
    });
    expect((await demo.api("GET /games?size=101")).body).toMatchObject({ key: "request.invalid", field: "size" });
  });

  test("OpenAPI describes every call, and real answers fit their contracts", async () => {
    const { paths } = (await demo.api("GET /openapi.json")).body;
    const described = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(described.sort()).toEqual(Object.keys(calls).sort());
    expect(paths["/ticket-entries"].post.responses[409].description).toBe(
      "ticket.duplicateSelf, ticket.duplicateOther",
    );

    const player = await demo.player();
    for (const name of [
      "GET /club",
      "GET /me",
      "GET /session",
      "GET /games",
      "GET /promotions",
      "GET /me/ticket-allowance",
    ]) {
      const { body } = await demo.api(name, player);
      expect(calls[name].answer.parse(body)).toEqual(body);
    }
  });

  test("pages are compressed, never cached when signed in, and under a strict policy", async () => {
    const { headers } = await demo.send("GET", "/", await demo.player());
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-encoding": "gzip",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
    });
    const policy = headers.get("content-security-policy");
    for (const directive of ["default-src 'self'", "object-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"])
      expect(policy).toContain(directive);
    expect(policy).not.toContain("unsafe");
  });

  test("the loader is cached briefly and its chunks for ever", async () => {
    const loader = await demo.send("GET", "/embed/v1/loader.js");
    const [name] = (await demo.send("GET", "/embed/v1/chunks.json")).body["players-club-quick-draw"];
    const chunk = await demo.send("GET", `/embed/v1/chunks/${name}.js`);
    expect([loader, chunk].map(({ headers }) => headers.get("cache-control"))).toEqual([
      "public, max-age=300",
      "public, max-age=31536000, immutable",
    ]);
    expect(
      (await demo.send("GET", "/embed/v1/loader.js", { headers: { "if-none-match": loader.headers.get("etag") } }))
        .status,
    ).toBe(304);
  });

  test("guards send guests to sign in and players on, only ever within the site", async () => {
    const player = await demo.player();
    const locationOf = async (path, who) => (await demo.send("GET", path, who)).headers.get("location");
    expect(await locationOf("/ticket-entry?from=mail")).toBe("/login?next=%2Fticket-entry%3Ffrom%3Dmail");
    expect(await locationOf("/login?next=/ticket-entry", player)).toBe("/ticket-entry");
    expect(await locationOf("/login?next=//other.example", player)).toBe("/");
    expect(await locationOf("/redirect-back?next=https://other.example")).toBe("/");
    for (const path of ["/%74icket-entry", "//ticket-entry", "/ticket-entry//", "/_image", "/500"])
      expect((await demo.send("GET", path)).status).toBe(404);
  });

  test("one player's page holds nothing of another's, and names stay text", async () => {
    const [first, second] = [await demo.player({ points: 987_654 }), await demo.player()];
    await demo.rows("update players set first_name = '<i>Ann</script>' where id = $1", [first.id]);
    const own = (await demo.send("GET", "/ticket-entry", first)).body;
    expect(own).toContain("987,654");
    expect(own).not.toContain("<i>Ann");
    for (const who of [second, undefined])
      expect((await demo.send("GET", "/", who)).body).not.toMatch(/987,?654|Ann&lt;/);
  });

  test("the demo answers only to its own host names, and its sandbox to no other site", async () => {
    const [response] = await once(
      get({ host: "127.0.0.1", port: demo.port, path: "/demo", headers: { host: "rebound.example" } }),
      "response",
    );
    expect(response.resume().statusCode).toBe(421);
    const foreign = await demo.send("POST", "/api/sandbox/players", {
      body: {},
      headers: { origin: demo.partnerOrigin },
    });
    expect(foreign.body.key).toBe("auth.foreignOrigin");
    expect((await demo.send("POST", "/api/sandbox/clock", { body: { now: "2020-01-01T00:00:00Z" } })).body.field).toBe(
      "now",
    );
  });

  test("a query outside its transaction fails at once, where it would hang", async () => {
    await expect(demo.club.transaction(() => demo.rows("select 1"))).rejects.toThrow("must use that transaction");
  });
});
