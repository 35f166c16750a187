import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { calls } from "#shared/contracts/index.ts";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { PHOENIX } from "../support/location.ts";
import { redeem } from "../support/rewards.ts";
import { sweepstakesFor } from "../support/sweepstakes.ts";

const codeVerifier = "v".repeat(43);
const codeChallenge = hash("sha256", codeVerifier, "base64url");

describe.each(ENGINES)("partner tokens on %s", (engine) => {
  const demo = demoForSuite(engine);
  const from = (origin = demo.partnerOrigin) => ({ headers: { origin } });

  const authorize = (player, { origin = demo.partnerOrigin, ...rest } = {}) =>
    demo.api("POST /partner-authorizations", {
      token: player.token,
      body: {
        returnTo: `${origin}/page`,
        state: "s".repeat(16),
        codeChallenge,
        allow: PARTNER_SCOPES,
        ...rest,
      },
    });
  const exchange = (code, origin, verifier = codeVerifier) =>
    demo.api("POST /partner-tokens", { body: { code, codeVerifier: verifier }, ...from(origin) });
  const renew = ({ refreshToken }, key) =>
    demo.api("POST /partner-tokens/renewal", { body: { refreshToken }, key, ...from() });
  const tokensFor = async (player, origin) =>
    (await exchange((await authorize(player, { origin })).body.code, origin)).body;
  const works = async ({ accessToken }, origin) =>
    (await demo.api("GET /me/balances", { token: accessToken, ...from(origin) })).status === 200;

  test("a token enters tickets from its own origin, and works from nowhere else", async () => {
    await demo.sandbox("/partners", { origin: "https://rival.example" });
    const tokens = await tokensFor(await demo.player());
    const entry = await demo.enter({ token: tokens.accessToken }, await demo.ticket(), from());
    expect(entry.body.points).toBe(50);
    expect(entry.headers.get("access-control-allow-origin")).toBe(demo.partnerOrigin);
    expect(entry.headers.get("access-control-allow-credentials")).toBeNull();

    for (const origin of ["https://rival.example", "https://stranger.example", demo.origin, ""])
      expect(await works(tokens, origin)).toBe(false);
  });

  test("a token opens no call that is not meant for partners", async () => {
    const { accessToken: token } = await tokensFor(await demo.player());
    const closed = Object.entries(calls).filter(([, contract]) => !contract.pages);
    expect(closed.map(([name]) => name)).toContain("GET /me");
    for (const [name, { access }] of closed) {
      const call = name.replace(/\{\w+\}/g, "1");
      expect([name, (await demo.api(call, { token, ...from() })).status]).toEqual([name, 403]);
      if (access !== "anyone") expect([name, (await demo.api(call, { token })).status]).toEqual([name, 401]);
    }
  });

  test("consent is asked once for each player and origin, and again when the scopes grow", async () => {
    const [[player, other], origin] = [await demo.players(2), "https://growing.example"];
    const silently = async (who) => (await authorize(who, { origin, allow: undefined })).body.key;
    await demo.sandbox("/partners", { origin });
    expect(await silently(player)).toBe("partner.consentRequired");
    await authorize(player, { origin });
    expect([await silently(player), await silently(other)]).toEqual([undefined, "partner.consentRequired"]);

    await demo.sandbox("/partners", { origin, scopes: ["tickets", "balances", "store"] });
    expect(await silently(player)).toBe("partner.consentRequired");
    expect((await authorize(player, { origin, allow: ["tickets"] })).body.key).toBe("partner.consentRequired");
  });

  test("only the arcade scope spends tokens, whichever call is used", async () => {
    const [origin, id] = ["https://rewarding.example", await sweepstakesFor(demo)];
    const player = await demo.player({ tokens: 10, verified: true });
    const scopes = ["rewards", "arcade"];
    await demo.sandbox("/partners", { origin, scopes });
    const { code } = (await authorize(player, { origin, allow: scopes })).body;
    const { accessToken: token } = (await exchange(code, origin)).body;
    await demo.api("POST /location-checks", { token, body: PHOENIX, ...from(origin) });
    expect((await redeem(demo, { token }, id, 1, from(origin))).status).toBe(201);

    await demo.sandbox("/partners", { origin, scopes: ["rewards"] });
    expect((await redeem(demo, { token }, id, 1, from(origin))).body.key).toBe("partner.scopeMissing");
  });

  test("a scope that is withdrawn stops at once, also inside other answers", async () => {
    const origin = "https://shrinking.example";
    await demo.sandbox("/partners", { origin });
    const { accessToken: token } = await tokensFor(await demo.player(), origin);
    await demo.sandbox("/partners", { origin, scopes: ["tickets"] });

    expect((await demo.api("GET /me/balances", { token, ...from(origin) })).body.key).toBe("partner.scopeMissing");
    expect((await demo.enter({ token }, await demo.ticket(), from(origin))).body).toMatchObject({
      points: 50,
      balances: null,
    });
    expect((await demo.api("GET /session", { token, ...from(origin) })).body.balances).toBeNull();
  });

  test.each(["https://stranger.example", "javascript:alert(1)//", "blob:PARTNER", "PARTNER@stranger.example"])(
    "no code is issued for %s",
    async (origin) => {
      const answer = await authorize(await demo.player(), { origin: origin.replace("PARTNER", demo.partnerOrigin) });
      expect(answer.body.key).toMatch(/^partner\.(unregistered|badRequest)$/);
    },
  );

  test("a code needs its origin and its verifier, expires, and revokes its tokens if it comes twice", async () => {
    const player = await demo.player();
    const newCode = async () => (await authorize(player)).body.code;
    await demo.sandbox("/partners", { origin: "https://rival.example" });
    expect((await exchange(await newCode(), "https://rival.example")).status).toBe(401);
    expect((await exchange(await newCode(), undefined, "w".repeat(43))).status).toBe(401);
    const stale = await newCode();
    await demo.rows("update partner_grants set expires_at = expires_at - interval '3 minutes'");
    expect((await exchange(stale)).status).toBe(401);

    const code = await newCode();
    const tokens = (await exchange(code)).body;
    expect(await works(tokens)).toBe(true);
    expect((await exchange(code)).body.key).toBe("partner.grantInvalid");
    expect(await works(tokens)).toBe(false);
  });

  test("tokens last 15 minutes and renew; a retry is safe, and any other reuse revokes the family", async () => {
    const first = await tokensFor(await demo.player());
    await demo.rows("update partner_grants set expires_at = expires_at - interval '15 minutes'");
    expect(await works(first)).toBe(false);

    const [second, retried] = await Promise.all([renew(first, "a"), renew(first, "a")]);
    expect(retried.body).toEqual(second.body);
    const third = (await renew(second.body, "b")).body;
    expect(await works(third)).toBe(true);

    expect((await renew(first, "a")).body.key).toBe("partner.grantInvalid");
    expect([await works(third), (await renew(third)).status]).toEqual([false, 401]);
  });

  test("tokens end with the sign-in behind them, by sign-out or by idleness", async () => {
    const [leaver, idler] = await demo.players(2);
    const all = [await tokensFor(leaver), await tokensFor(idler)];
    await demo.api("DELETE /session", leaver);
    await demo.rows("update sign_ins set active_at = active_at - interval '1 hour' where player_id = $1", [idler.id]);
    for (const tokens of all) expect([await works(tokens), (await renew(tokens)).status]).toEqual([false, 401]);
  });

  test("only a registered origin passes the preflight", async () => {
    const allowed = async (origin) =>
      (
        await demo.api("OPTIONS /ticket-entries", { headers: { origin, "access-control-request-method": "POST" } })
      ).headers.get("access-control-allow-origin");
    expect([await allowed(demo.partnerOrigin), await allowed("https://stranger.example")]).toEqual([
      demo.partnerOrigin,
      null,
    ]);
  });
});
