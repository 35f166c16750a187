import { beforeAll, describe, expect, test } from "vitest";
import { actOnPlayer, heldPlayers } from "#server/features/account/index.ts";
import { changeSettings } from "#server/features/club/index.ts";
import { DAY_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import {
  activate,
  GOOD_PASSWORD,
  inviteCodeOf,
  join,
  latestKey,
  newEmail,
  register,
  registrationBody,
  signIn,
} from "../support/joining.ts";

describe.each(ENGINES)("joining and recovery, on %s", (engine) => {
  const demo = demoForSuite(engine);
  beforeAll(() => changeSettings(demo.club, { "captcha.tries": 1 }));
  const post = (path, body) => demo.api(`POST ${path}`, { body });
  const subjects = async (email) => (await demo.mailTo(email)).map(({ subject }) => subject);

  test("a registration becomes a player only by its key, with its details and consents", async () => {
    const homeAddress = { address1: " 1 Sample Way ", city: "Mesa", state: "AZ", country: "US", zipCode: "85201" };
    const typed = { email: ` ${newEmail().toUpperCase()} `, phone: "+1 602.555.0142", homeAddress, sendUpdates: true };
    const registered = await register(demo, { ...typed, language: "es" });
    expect(await subjects(typed.email)).toEqual(["Activa tu cuenta"]);
    await demo.send("GET", `/activate?key=${registered.mailedKey}`);
    expect((await signIn(demo, registered)).body.key).toBe("signIn.notActivated");
    expect((await signIn(demo, { ...registered, password: "wrong" })).body.key).toBe("signIn.invalid");

    const tries = await Promise.all([1, 2, 3].map(() => activate(demo, registered.mailedKey)));
    expect(tally(tries)).toEqual({ 201: 1, "key.used": 2 });
    const cookie = (await signIn(demo, registered)).headers.getSetCookie()[0].split(";")[0];
    const { profile, consents, account } = (await demo.api("GET /me/data", { headers: { cookie } })).body;
    expect(profile).toMatchObject({ phone: "6025550142", gender: null, homeAddress: { address1: "1 Sample Way" } });
    expect(account.mailTopics).toContain("PROMOTIONS_EMAIL");
    const { version } = (await demo.api("GET /media/terms_conditions")).body;
    expect(consents[0]).toMatchObject({ subject: "terms", version: expect.any(String), source: "registration" });
    expect(consents[0].version).toBe(version);
  });

  test.each([
    [{ birthDate: "2020-01-01" }, "person.tooYoung", "birthDate"],
    [{ firstName: "<b>" }, "request.invalid", "firstName"],
    [{ acceptsTerms: false }, "request.invalid", "acceptsTerms"],
    [{ password: "no capitals 1" }, "password.weak", "password"],
    [{ password: `Aa1!${"x".repeat(17)}` }, "password.weak", "password"],
    [{ password: "P@ssw0rd2027!" }, "password.common", "password"],
    [{ inviteCode: "NOSUCH" }, "registration.invalidInviteCode", "inviteCode"],
    [
      { homeAddress: { address1: "1", city: "A", state: "ZZ", country: "US", zipCode: "85201" } },
      "request.invalid",
      "homeAddress.state",
    ],
    [{ captcha: "" }, "captcha.invalid", undefined],
  ])("registering with %j is refused", async (change, key, field) => {
    const { body } = await post("/registrations", await registrationBody(demo, change));
    expect([body.key, body.field]).toEqual([key, field]);
  });

  test("a stranger sees the same answers for a member's address as for an unknown one", async () => {
    const probe = async (email) => {
      const seen = [];
      const note = ({ status, body }) => seen.push([status, body.key, body.triesLeft]);
      for (const path of ["/password-resets", "/activation-mails", "/reactivations"]) note(await post(path, { email }));
      note(await post("/registrations", await registrationBody(demo, { email })));
      // The password that the stranger has just registered must not wipe the count of wrong ones.
      for (const password of ["a", "b", GOOD_PASSWORD, "c", "d", "e"]) note(await signIn(demo, { email, password }));
      return seen;
    };
    const [active, deactivated, suspended, legacy] = await demo.players(4);
    await demo.api("POST /me/deactivation", deactivated);
    await actOnPlayer(demo.club, "suspend", suspended.email);
    await demo.rows("update players set password_hash = null where id = $1", [legacy.id]);

    const unknown = await probe(newEmail());
    expect(unknown.slice(3).map(([status, key]) => key ?? status)).toEqual([
      202,
      "signIn.invalid",
      "signIn.invalid",
      "signIn.notActivated",
      "signIn.invalid",
      "signIn.invalid",
      "signIn.locked",
    ]);
    for (const { email } of [active, deactivated, suspended, legacy]) expect(await probe(email)).toEqual(unknown);
    expect(new Set(await subjects(active.email))).toEqual(
      new Set(["You already have an account", "Reset your password"]),
    );
    expect(new Set(await subjects(suspended.email))).toEqual(new Set(["Your account is suspended"]));
    expect(new Set(await subjects(legacy.email))).toEqual(new Set(["Set your password"]));
  });

  test("a stranger who registers the same address never gets the account, whichever link its owner opens", async () => {
    const owner = await register(demo);
    const stranger = await register(demo, { email: owner.email, password: "Stranger#Key9" });
    await post("/activation-mails", { email: owner.email });
    const resent = await latestKey(demo, owner.email);
    for (const key of [owner.mailedKey, stranger.mailedKey, resent])
      expect((await activate(demo, key)).body.key).toBe("key.passwordNeeded");
    expect((await activate(demo, resent, "Neither#Key9")).body.key).toBe("password.wrong");
    expect((await activate(demo, resent, owner.password)).status).toBe(201);
    expect((await activate(demo, stranger.mailedKey, stranger.password)).body.key).toBe("key.used");
    expect((await signIn(demo, stranger)).body.key).toBe("signIn.invalid");
    expect((await signIn(demo, owner)).status).toBe(200);
  });

  test("a key lasts 30 minutes, and a resend gives a new one", async () => {
    const { email, mailedKey } = await register(demo);
    await demo.moveClockBy(31 * MINUTE_MS);
    expect((await activate(demo, mailedKey)).body.key).toBe("key.expired");
    expect((await activate(demo, "short")).body.key).toBe("key.invalid");
    await post("/activation-mails", { email });
    expect((await activate(demo, await latestKey(demo, email))).status).toBe(201);
  });

  test("a reset works once, lifts the lock and ends other sign-ins", async () => {
    const player = await demo.player();
    for (let count = 0; count < 5; count++) await signIn(demo, { ...player, password: "wrong" });
    expect((await signIn(demo, player)).body.key).toBe("signIn.locked");
    await post("/password-resets", { email: player.email });
    const key = await latestKey(demo, player.email);

    expect((await post("/reactivations/finish", { key, password: GOOD_PASSWORD })).body.key).toBe("key.invalid");
    expect((await post("/password-resets/finish", { key, password: "weak" })).body.key).toBe("password.weak");
    const tries = await Promise.all(
      [1, 2, 3].map(() => post("/password-resets/finish", { key, password: GOOD_PASSWORD })),
    );
    expect(tally(tries)).toEqual({ 204: 1, "key.used": 2 });
    expect((await demo.api("GET /me", player)).status).toBe(401);
    expect((await signIn(demo, { ...player, password: GOOD_PASSWORD })).status).toBe(200);
    expect((await subjects(player.email))[0]).toBe("Your password was changed");
  });

  test("one address gets five links at most, however many are asked for", async () => {
    const { email } = await demo.player();
    expect(tally(await Promise.all(Array.from({ length: 9 }, () => post("/password-resets", { email }))))).toEqual({
      202: 9,
    });
    expect(await subjects(email)).toHaveLength(5);
  });

  test("only staff's link reopens a suspended account", async () => {
    const player = await demo.player();
    await demo.api("POST /me/deactivation", player);
    await demo.mailTo(player.email);
    await post("/reactivations", { email: player.email });
    const finish = async (key) => (await post("/reactivations/finish", { key, password: GOOD_PASSWORD })).status;
    const earlier = await latestKey(demo, player.email);
    await actOnPlayer(demo.club, "suspend", player.email);
    expect(await finish(earlier)).toBe(409);

    await demo.mailTo(player.email);
    await actOnPlayer(demo.club, "unsuspend", player.email);
    await demo.moveClockBy(6 * DAY_MS);
    expect((await signIn(demo, player)).body.key).toBe("signIn.suspended");
    expect(await finish(await latestKey(demo, player.email))).toBe(204);
    expect((await signIn(demo, { ...player, password: GOOD_PASSWORD })).status).toBe(200);
  });

  test("an invite pays three times a month and the bonus its first N, even when friends activate together", async () => {
    await demo.withSettings({ "registrationBonus.firstPlayers": 2, "registrationBonus.points": 7 });
    const inviter = await demo.player();
    const inviteCode = ` ${(await inviteCodeOf(demo, inviter)).toLowerCase()}`;
    const friends = await Promise.all(Array.from({ length: 7 }, () => register(demo, { inviteCode })));
    expect((await demo.balances(inviter)).points).toBe(0);

    const points = (await Promise.all(friends.map(({ mailedKey }) => activate(demo, mailedKey)))).map(
      ({ body }) => body.points,
    );
    expect(points.reduce((sum, each) => sum + each)).toBe(314);
    expect((await demo.balances(inviter)).points).toBe(300);
    expect((await post("/invite-checks", { inviteCode })).body.limitReached).toBe(true);

    await demo.moveClockBy(31 * DAY_MS);
    expect((await demo.balances(await join(demo, { inviteCode }))).points).toBe(107);
    expect((await demo.api("GET /me/invites", inviter)).body).toMatchObject({
      friendsJoined: 8,
      pointsEarned: 400,
      leftThisMonth: 2,
    });
  });

  test("an exclusion outlives erasure: a match waits for staff, and only a namesake is let in free of it", async () => {
    const person = { firstName: "José", lastName: "O’Sample", birthDate: "1970-03-04" };
    const first = await join(demo, person);
    await demo.api("POST /me/exclusion", { token: first.token, body: { years: 5 } });
    await demo.api("POST /me/erasure", { token: first.token, body: { currentPassword: first.password } });
    await demo.mailTo(first.email);

    const sameAddress = await register(demo, { email: first.email });
    const namesake = await register(demo, { ...person, firstName: "JOSE", lastName: "OSample" });
    for (const each of [sameAddress, namesake]) {
      expect((await activate(demo, each.mailedKey)).body.held).toBe(true);
      expect((await signIn(demo, each)).body.key).toBe("signIn.held");
    }
    for (const { email } of await heldPlayers(demo.club)) await actOnPlayer(demo.club, "admit", email);
    const state = async ({ email }) =>
      (
        await demo.rows("select status, excluded_until is not null as excluded from players where email = $1", [email])
      )[0];
    expect(await state(sameAddress)).toEqual({ status: "active", excluded: true });
    expect(await state(namesake)).toEqual({ status: "active", excluded: false });
  });

  test("erasing an account and joining again earns nothing twice", async () => {
    const inviter = await demo.player();
    const inviteCode = await inviteCodeOf(demo, inviter);
    const { email, token, password } = await join(demo, { inviteCode });
    await demo.api("POST /me/erasure", { token, body: { currentPassword: password } });
    await demo.mailTo(email);
    const again = await join(demo, { email, inviteCode });
    expect([(await demo.balances(inviter)).points, (await demo.balances(again)).points]).toEqual([100, 0]);
  });
});
