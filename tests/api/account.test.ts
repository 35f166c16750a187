import { beforeAll, describe, expect, test } from "vitest";
import { actOnPlayer } from "#server/features/account/index.ts";
import { changeSettings } from "#server/features/club/index.ts";
import { addExclusions, FOR_LIFE } from "#server/features/players/index.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { GOOD_PASSWORD, inviteCodeOf, join, latestKey, newEmail, signIn, tokenFor } from "../support/joining.ts";

describe.each(ENGINES)("a player's own account, on %s", (engine) => {
  const demo = demoForSuite(engine);
  beforeAll(() => changeSettings(demo.club, { "captcha.tries": 1 }));
  const as = ({ token }, call, body) => demo.api(call, { token, body });

  test("only a new name, birth date or address clears verification", async () => {
    const player = await demo.player({ verified: true });
    const profile = (await as(player, "GET /me/profile")).body;
    const save = async (change) => (await as(player, "PUT /me/profile", { ...profile, ...change })).body;
    const sameAddress = { ...profile.homeAddress, apartmentNumber: "" };
    expect(await save({ phone: "(480) 555-0100", homeAddress: sameAddress })).toMatchObject({
      phone: "4805550100",
      verified: true,
    });
    expect((await save({ birthDate: "2020-01-01" })).key).toBe("person.tooYoung");
    expect((await save({ homeAddress: { ...sameAddress, city: "Tempe" } })).verified).toBe(false);
  });

  test("correcting a profile to a person on the state's list excludes the player", async () => {
    const listed = { firstName: "Listed", lastName: "Sample", birthDate: "1960-01-01" };
    await demo.club.transaction((trx) => addExclusions(demo.club, trx, "list", [{ ...listed, endsAt: FOR_LIFE }]));
    const player = await demo.player();
    await as(player, "PUT /me/profile", { ...(await as(player, "GET /me/profile")).body, ...listed });
    expect((await demo.enter(player, await demo.ticket())).body.key).toBe("player.excluded");
  });

  test("preferences start off, are saved whole, and refuse an unknown topic", async () => {
    const player = await demo.player();
    expect((await as(player, "GET /me/preferences")).body.topics).toEqual([]);
    await as(player, "PUT /me/preferences", { topics: ["BIG_JACKPOTS", "DRAW_ALERTS"] });
    expect((await as(player, "PUT /me/preferences", { topics: ["NOPE"] })).body.field).toBe("topics[0]");
    expect((await as(player, "GET /me/preferences")).body.topics).toEqual(["DRAW_ALERTS", "BIG_JACKPOTS"]);
  });

  test("a password change needs the old one, and keeps only this sign-in", async () => {
    const player = await demo.player();
    const other = { token: await tokenFor(demo, player) };
    const change = (currentPassword, password) => as(player, "POST /me/password", { currentPassword, password });
    expect((await change("wrong", GOOD_PASSWORD)).body.key).toBe("password.wrong");
    expect((await change(player.password, player.password)).body.key).toBe("password.samePassword");
    expect((await change(player.password, " Añejo 7 días ")).status).toBe(204);
    expect([(await as(player, "GET /me")).status, (await as(other, "GET /me")).status]).toEqual([200, 401]);
    expect((await signIn(demo, { ...player, password: "Añejo 7 días" })).status).toBe(401);
    expect((await signIn(demo, { ...player, password: " Añejo 7 días " })).status).toBe(200);
  });

  test("guessing the password from a sign-in locks that sign-in's guesses, and not the player", async () => {
    const player = await demo.player();
    for (let count = 0; count < 5; count++) await as(player, "POST /me/password-checks", { currentPassword: "wrong" });
    expect((await as(player, "POST /me/erasure", { currentPassword: player.password })).body.key).toBe("signIn.locked");
    expect((await signIn(demo, player)).status).toBe(200);
  });

  test("a new address needs its key and the player's sign-in, and one in use gets the same answer", async () => {
    const [player, other] = await demo.players(2);
    const email = newEmail();
    const ask = async (to) =>
      (await as(player, "POST /me/email", { email: to, currentPassword: player.password })).status;
    expect([await ask(email), await ask(other.email), await ask(player.email)]).toEqual([202, 202, 422]);
    expect((await demo.mailTo(other.email)).map(({ subject }) => subject)).toEqual(["You already have an account"]);

    const key = await latestKey(demo, email);
    expect((await as(other, "POST /me/email/confirmation", { key })).body.key).toBe("key.otherAccount");
    expect((await as(player, "GET /me")).body.email).toBe(player.email);
    await as(player, "POST /me/email/confirmation", { key });
    expect((await as(player, "GET /me")).body.email).toBe(email);
    expect((await demo.mailTo(player.email))[0].text).toContain(`now uses ${email}`);
  });

  test("a player ends their own sign-ins, and nobody else's", async () => {
    const [player, other] = await demo.players(2);
    const phone =
      "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0 Mobile Safari/537.36";
    await demo.api("POST /session", { body: player, headers: { "user-agent": phone } });
    const list = async () => (await as(player, "GET /me/sign-ins")).body.items;
    const [current, second] = await list();
    expect([current.isCurrent, second.browser, second.system]).toEqual([true, "Chrome", "Android"]);
    await as(other, `DELETE /me/sign-ins/${second.id}`);
    expect(await list()).toHaveLength(2);
    await as(player, `DELETE /me/sign-ins/${second.id}`);
    await signIn(demo, player);
    await as(player, "DELETE /me/sign-ins");
    expect(await list()).toEqual([current]);
  });

  test("time away stops earning at once, can only grow, and ends by itself", async () => {
    const player = await demo.player();
    for (const body of [{}, { days: 31 }, { years: 2 }, { days: 1, years: 1 }]) {
      expect((await as(player, "POST /me/exclusion", body)).status).toBe(400);
    }
    const week = (await as(player, "POST /me/exclusion", { days: 7 })).body;
    expect((await as(player, "POST /me/exclusion", { days: 1 })).body).toEqual(week);
    const ticket = await demo.ticket();
    expect((await demo.enter(player, ticket)).body.key).toBe("player.excluded");
    await demo.moveClockBy(7 * DAY_MS + 1000);
    expect((await demo.enter(player, ticket)).status).toBe(201);
  });

  test("accepting the terms stores the version in force, and no other", async () => {
    const player = await demo.player();
    const terms = async () => (await as(player, "GET /me/consents")).body.items[0];
    const { versionInForce: version, accepted } = await terms();
    expect(accepted).toBeNull();
    expect((await as(player, "POST /me/consents", { subject: "terms", version: "old" })).body.key).toBe(
      "consent.outdated",
    );
    await as(player, "POST /me/consents", { subject: "terms", version });
    expect((await terms()).accepted.version).toBe(version);
  });

  test("the download holds the player's history, and erasure leaves the person in no table", async () => {
    const homeAddress = { address1: "7 Vanishing Way", city: "Mesa", state: "AZ", country: "US", zipCode: "85201" };
    const player = await join(demo, { firstName: "Ephemera", lastName: "Fleeting", phone: "4805550177", homeAddress });
    const ticket = await demo.ticket();
    await demo.enter(player, ticket);
    await as(player, "POST /feedback", { subject: "Hello", message: "Forget me", captcha: await demo.captcha() });
    const traces = [
      "Ephemera",
      "Fleeting",
      "4805550177",
      "Vanishing",
      "Forget me",
      player.email,
      await inviteCodeOf(demo, player),
    ];

    const data = (await as(player, "GET /me/data")).body;
    expect(traces.filter((trace) => !JSON.stringify(data).includes(trace))).toEqual([]);
    expect(JSON.stringify(data)).not.toMatch(/argon2|Hash/);
    expect(data).toMatchObject({
      balances: { points: 50 },
      postings: [{ available: 50 }],
      ticketEntries: [{ points: 50 }],
    });
    expect(data.drawingEntries.length).toBeGreaterThan(0);

    expect((await as(player, "POST /me/erasure", { currentPassword: player.password })).status).toBe(204);
    const tables = await demo.rows(
      "select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'pgboss') and tablename <> 'demo_mailbox'",
    );
    for (const { name } of tables) {
      const found = await demo.rows(`select t::text from ${name} as t where t::text ~ $1`, [traces.join("|")]);
      expect(found, name).toEqual([]);
    }
    expect((await signIn(demo, player)).body.key).toBe("signIn.invalid");
    expect((await demo.enter(await demo.player(), ticket)).body.key).toBe("ticket.duplicateOther");
    expect(await demo.rows("select points from wallets where player_id = $1", [data.account.id])).toEqual([
      { points: 0 },
    ]);
    expect(await demo.rows("select from drawing_entries where player_id = $1", [data.account.id])).toHaveLength(
      data.drawingEntries.length,
    );
  });

  async function moveTo(player, email) {
    await as(player, "POST /me/email", { email, currentPassword: player.password });
    await as(player, "POST /me/email/confirmation", { key: await latestKey(demo, email) });
  }

  test("a self-excluded person who joins under other details cannot take their own back", async () => {
    const person = { firstName: "Rene", lastName: "Returning", birthDate: "1971-02-03" };
    const first = await join(demo, person);
    await as(first, "POST /me/exclusion", { years: 1 });
    await as(first, "POST /me/erasure", { currentPassword: first.password });
    await demo.mailTo(first.email);

    const byAddress = await join(demo, { firstName: "Other" });
    await moveTo(byAddress, first.email);
    expect((await demo.enter(byAddress, await demo.ticket())).body.key).toBe("player.excluded");

    const byName = await demo.player();
    await as(byName, "PUT /me/profile", { ...(await as(byName, "GET /me/profile")).body, ...person });
    expect((await signIn(demo, byName)).body.key).toBe("signIn.held");
    await demo.withSettings({ "registrationBonus.firstPlayers": 1000 });
    await actOnPlayer(demo.club, "admit", byName.email);
    expect((await demo.balances({ token: await tokenFor(demo, byName) })).points).toBe(0);
  });

  test("erasure leaves no earlier address behind", async () => {
    const player = await join(demo);
    await moveTo(player, newEmail());
    expect((await as(player, "POST /me/erasure", { currentPassword: player.password })).status).toBe(204);
    expect(await demo.rows("select purpose from mailed_keys where email = $1", [player.email])).toEqual([]);
  });
});
