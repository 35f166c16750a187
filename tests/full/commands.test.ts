import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { cookiesFrom, withWrongValidation } from "../support/client.ts";
import { playersClub, startProcess } from "../support/command.ts";
import { ENGINES, emptyDatabase, sampleDatabase } from "../support/databases.ts";
import { queryOnce } from "../support/postgresql.ts";

test.each([
  ["PORT", "80a"],
  ["PORT", "70000"],
  ["HOST", "not a host"],
  ["PUBLIC_URL", "https://club.example/path"],
  ["DATABASE_URL", "mysql://db"],
  ["SECRET_KEY", "short"],
  ["TRUSTED_PROXIES", "127.0.0.1/99"],
])("%s=%s stops the start by name", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must`));
});

test("DATABASE_URL needs SECRET_KEY, and the demo needs loopback", async () => {
  expect((await playersClub(["serve"], { DATABASE_URL: "postgres://127.0.0.1/club" })).stderr).toMatch(
    /^SECRET_KEY is required/,
  );
  expect((await playersClub(["demo"], { HOST: "0.0.0.0" })).stderr).toMatch(/^HOST must be a loopback/);
});

test.each(ENGINES)("an operator sets up a real club on %s with commands alone", async (engine) => {
  const env = { ...(await emptyDatabase(engine)), PUBLIC_URL: "https://club.example" };
  const run = async (...args) => {
    const { status, stdout, stderr } = await playersClub(args, env);
    return status === 0 ? stdout.trim() : `failed: ${stderr.trim()}`;
  };
  expect(await run("import", "games", "demo/samples/games.csv")).toContain("3 added");
  expect(await run("demo")).toContain("failed: This database is a real club's");
  const club = await startProcess("serve", env);
  onTestFinished(() => club.stop());

  const token = await run("key", "add", "terminals");
  const feed = () =>
    club.api("POST /tickets", {
      token,
      body: { tickets: [{ game: 1501, code: "1501000000001", validationCode: "001", priceCents: 500 }] },
    });
  expect((await feed()).body).toEqual({ added: 1, unchanged: 0 });
  expect(await run("key", "add", "terminals")).toContain("failed: There is already a key");
  const ofOneGame = await run("key", "add", "vendor", "--game", "1501");
  expect((await club.api("POST /tickets", { token: ofOneGame, body: {} })).body.key).toBe("auth.forbidden");
  expect(await run("key", "add", "typo", "--game", "15o1")).toContain("failed: There is no game numbered");
  await run("key", "revoke", "terminals");
  expect((await feed()).status).toBe(401);

  expect(await run("settings", "set", "tickets.perDay", "0")).toContain("failed: tickets.perDay: Too small");
  expect(await run("settings", "set", "tickets.perDya", "5")).toContain('Unrecognized key: "perDya"');
  await run("settings", "set", "name", "Prairie Lottery");
  await run("partner", "add", "https://shop.example", "--scopes", "tickets");
  const info = async () => (await club.api("GET /club", { headers: { origin: "https://shop.example" } })).body;
  await expect.poll(info).toMatchObject({ name: "Prairie Lottery", partnerScopes: ["tickets"], isDemo: false });
  await run("partner", "remove", "https://shop.example");
  await expect.poll(info).toMatchObject({ partnerScopes: null });

  const home = await club.send("GET", "/?lang=es");
  expect(home.body).toContain("Día de Piñata");
  expect(home.headers.get("strict-transport-security")).toBe("max-age=31536000; includeSubDomains");
  expect(home.headers.getSetCookie()[0]).toMatch(/^__Host-.*; Secure/);
  expect([
    (await club.send("GET", "/demo")).status,
    (await club.send("POST", "/api/sandbox/players", { body: {} })).status,
  ]).toEqual([404, 404]);
  expect(await run("import", "tickets", "missing.csv")).toBe("failed: Cannot read missing.csv: there is no such file.");
});

test("serve refuses a demo's database, and check-ledger names a balance that was tampered with", async () => {
  const env = await sampleDatabase("PostgreSQL");
  expect((await playersClub(["serve"], env)).stderr).toContain("This database is a demo's");
  const tampering = "update wallets set tokens = tokens + 1 where player_id = 1 returning tokens::integer";
  const [{ tokens }] = await queryOnce(env.DATABASE_URL, tampering);
  expect(await playersClub(["check-ledger"], env)).toMatchObject({
    status: 1,
    stdout: `Player 1: tokens stand at ${tokens}, and the journal gives ${tokens - 1}.\n`,
  });
});

test("nodes that start together on an empty database migrate and seed it once", async () => {
  const env = await emptyDatabase("PostgreSQL");
  const nodes = await Promise.all([1, 2].map(() => startProcess("demo", env)));
  await Promise.all(nodes.map((node) => node.stop()));
  expect(await queryOnce(env.DATABASE_URL, "select from players where email like 'regular@%'")).toHaveLength(1);
});

test("logs are JSON, hold no secret or ticket number, and believe only a trusted proxy", async () => {
  const env = { ...(await sampleDatabase("PostgreSQL")), LOG_LEVEL: "debug" };
  const demo = await startProcess("demo", env);
  const [player, ticket] = [await demo.player(), await demo.ticket()];
  const cookie = cookiesFrom(
    await demo.api("POST /session", { body: player, headers: { "x-forwarded-for": "127.9.9.9" } }),
  );
  for (const body of [withWrongValidation(ticket), ticket, ticket, { code: ticket.code }])
    await demo.enter(player, body);
  await demo.send("GET", `/nothing?code=${ticket.code}`);
  const { stderr } = await demo.stop();

  const lines = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: "signed in", playerId: player.id, address: "127.0.0.1" }),
  );
  expect(lines).toContainEqual(
    expect.objectContaining({ msg: "refused", call: "POST /ticket-entries", key: "ticket.invalid" }),
  );
  for (const secret of [
    ticket.code,
    player.password,
    player.token,
    player.email,
    env.SECRET_KEY,
    /pcs_[\w-]+/.exec(cookie)[0],
  ])
    expect(stderr).not.toContain(secret);

  const real = await startProcess("serve", {
    ...(await emptyDatabase("PostgreSQL")),
    TRUSTED_PROXIES: "127.0.0.1, 127.8.0.0/16",
  });
  await real.api("GET /me", { headers: { "x-forwarded-for": "127.1.1.1, 127.9.9.9, 127.8.0.1" } });
  expect((await real.stop()).stderr).toContain('"address":"127.9.9.9"');
});

test.each(ENGINES)("on SIGTERM a server on %s finishes the request under way, then exits cleanly", async (engine) => {
  const demo = await startProcess("demo", await sampleDatabase(engine));
  const [{ token }, body] = [await demo.player(), JSON.stringify(await demo.ticket())];
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${demo.origin}/api/v1/ticket-entries`, { method: "POST", headers });
  await once(slow, "continue");

  const ended = demo.stop();
  await expect.poll(() => demo.output.stderr).toContain('"stopping"');
  const [response] = await once(slow.end(body), "response");
  expect([response.resume().statusCode, (await ended).status]).toEqual([201, 0]);
});
