import { describe, expect, test } from "vitest";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { cookiesFrom } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("signing in on %s", (engine) => {
  const demo = demoForSuite(engine);
  const signIn = ({ email, password, rememberMe }, headers) =>
    demo.api("POST /session", { body: { email, password, rememberMe }, headers });
  const statusOfMe = async (cookie) => (await demo.api("GET /me", { headers: { cookie } })).status;
  const idleFor = (player, seconds) =>
    demo.rows("update sign_ins set active_at = active_at - $2 * interval '1 second' where player_id = $1", [
      player.id,
      seconds,
    ]);

  test("a sign-in is an HttpOnly cookie, and signing out ends it on the server", async () => {
    const player = await demo.player();
    const answer = await signIn({ ...player, email: `  ${player.email.toUpperCase()} ` });
    expect(answer.headers.getSetCookie()[0]).toMatch(/^club-sign-in=[\w-]{36}; Path=\/; HttpOnly; SameSite=Lax$/);
    const cookie = cookiesFrom(answer);
    expect((await demo.api("GET /me", { headers: { cookie } })).body).toMatchObject({
      id: player.id,
      email: player.email,
    });

    expect((await demo.api("DELETE /session", { headers: { cookie } })).status).toBe(204);
    expect(await statusOfMe(cookie)).toBe(401);
  });

  test("five wrong passwords lock for 15 minutes, with a warning from the third, and an unknown address behaves alike", async () => {
    const player = await demo.player();
    const sixTries = async (email) => {
      const answers = [];
      for (let count = 0; count < 6; count++) answers.push((await signIn({ email, password: "wrong" })).body);
      return answers.map(({ key, status, triesLeft, lockedUntil }) => [key, status, triesLeft, Boolean(lockedUntil)]);
    };
    const known = await sixTries(player.email);
    expect(known).toEqual([
      ["signIn.invalid", 401, undefined, false],
      ["signIn.invalid", 401, undefined, false],
      ["signIn.invalid", 401, 2, false],
      ["signIn.invalid", 401, 1, false],
      ["signIn.invalid", 401, 0, true],
      ["signIn.locked", 429, undefined, true],
    ]);
    expect(await sixTries("nobody@saguaro.example")).toEqual(known);

    await demo.moveClockBy(14 * MINUTE_MS);
    expect((await signIn(player)).body.key).toBe("signIn.locked");
    await demo.moveClockBy(MINUTE_MS);
    expect((await signIn(player)).status).toBe(200);
  });

  test("the right password on the fifth try signs in, and clears the count", async () => {
    const player = await demo.player();
    for (let round = 0; round < 2; round++) {
      for (let count = 0; count < 4; count++) await signIn({ ...player, password: "wrong" });
      expect((await signIn(player)).status).toBe(200);
    }
  });

  test("a stranger cannot lock a player out of a browser that has signed in before", async () => {
    const [player, stranger] = await demo.players(2);
    const [own, strangers] = [cookiesFrom(await signIn(player)), cookiesFrom(await signIn(stranger))];
    for (let count = 0; count < 5; count++) await signIn({ ...player, password: "wrong" }, { cookie: strangers });

    expect((await signIn(player)).body.key).toBe("signIn.locked");
    expect((await signIn(player, { cookie: own })).status).toBe(200);
  });

  test.each([
    ["held", "signIn.held"],
    ["suspended", "signIn.suspended"],
    ["deactivated", "signIn.deactivated"],
  ])(
    "an account that is %s says so only after the right password, and its sign-ins stop working",
    async (status, key) => {
      const player = await demo.player();
      await demo.rows("update players set status = $2 where id = $1", [player.id, status]);
      expect((await signIn({ ...player, password: "wrong" })).body.key).toBe("signIn.invalid");
      expect((await signIn(player)).body.key).toBe(key);
      expect((await demo.api("GET /me", player)).status).toBe(401);
    },
  );

  test("an hour without activity ends a sign-in, and a timer's calls are no activity", async () => {
    const player = await demo.player();
    const cookie = cookiesFrom(await signIn(player));
    await idleFor(player, 3500);
    expect(await statusOfMe(cookie)).toBe(200);
    await idleFor(player, 3500);
    expect((await demo.api("GET /session", { headers: { cookie } })).body.endsInSeconds).toBeLessThanOrEqual(100);
    await idleFor(player, 101);
    expect(await statusOfMe(cookie)).toBe(401);
  });

  test("remember me lasts 30 days of real time, idle or not", async () => {
    const player = await demo.player();
    const answer = await signIn({ ...player, rememberMe: true });
    expect(answer.headers.getSetCookie()[0]).toContain("Max-Age=2592000");
    expect(answer.body.endsInSeconds).toBeCloseTo(2_592_000, -1);
    await idleFor(player, 20 * 86_400);
    await demo.moveClockBy(40 * DAY_MS);
    expect(await statusOfMe(cookiesFrom(answer))).toBe(200);
    await demo.rows("update sign_ins set due_at = due_at - interval '30 days' where player_id = $1", [player.id]);
    expect(await statusOfMe(cookiesFrom(answer))).toBe(401);
  });

  test("with remember me off, every sign-in ends at the idle time, even one that was remembered before", async () => {
    const player = await demo.player();
    const earlier = cookiesFrom(await signIn({ ...player, rememberMe: true }));
    expect((await demo.send("GET", "/login")).body).toContain('name="rememberMe"');
    await demo.withSettings({ "signIn.canRemember": false, "signIn.idleSeconds": 1800 });
    expect((await demo.send("GET", "/login")).body).not.toContain('name="rememberMe"');
    await idleFor(player, 1801);
    expect(await statusOfMe(earlier)).toBe(401);

    const answer = await signIn({ ...player, rememberMe: true });
    expect(answer.headers.getSetCookie()[0]).not.toContain("Max-Age");
    expect(answer.body.endsInSeconds).toBeCloseTo(1800, -1);
    expect((await demo.api("GET /me/sign-ins", { headers: { cookie: cookiesFrom(answer) } })).body.total).toBe(1);
  });

  test("another site's page can neither sign in nor use the cookie, even a partner's", async () => {
    const player = await demo.player();
    const cookie = cookiesFrom(await signIn(player));
    for (const origin of ["https://other.example", "null", demo.partnerOrigin]) {
      expect((await signIn(player, { origin })).body.key).toBe("auth.foreignOrigin");
      const entry = await demo.api("POST /ticket-entries", { body: await demo.ticket(), headers: { origin, cookie } });
      expect(entry.body.key).toMatch(/partner.unregistered|auth.required/);
    }
    expect((await signIn(player, { origin: demo.origin })).status).toBe(200);
  });
});
