import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { actOnPlayer } from "#server/features/account/index.ts";
import { root } from "../support/command.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { activate, GOOD_PASSWORD, join, latestKey, register, signIn } from "../support/joining.ts";

const SAMPLE = readFileSync(`${root}demo/samples/players.csv`, "utf8");
const HEADER = "email,first name,last name,birth date";

describe.each(ENGINES)("importing members on %s", (engine) => {
  const demo = demoForSuite(engine);
  const stored = (like) =>
    demo.rows(
      `select status, points, tokens, password_hash, cardinality(mail_topics) > 0 as subscribed, excluded_until::date::text
      from players join wallets on player_id = id where email like $1 order by id`,
      [like],
    );
  const asRead = async (kind, file) => JSON.parse((await demo.importText(kind, file, { dryRun: true }))[0]);

  test("members arrive once, with balances, suspensions, exclusions and only the consent that they gave", async () => {
    expect((await demo.importText("players", SAMPLE, { dryRun: true })).at(-1)).toContain("3 added");
    expect(await stored("%.sample@%")).toEqual([]);
    expect(await demo.importText("players", SAMPLE, { sendMail: true })).toEqual([
      "Imported players: 3 added, 0 updated, 0 unchanged.",
    ]);
    await demo.rows("update players set email = 'moved.sample@saguaro.example' where email like 'second.%'");
    expect(await demo.importText("players", SAMPLE)).toEqual(["Imported players: 0 added, 0 updated, 3 unchanged."]);

    expect(await stored("%.sample@%")).toEqual([
      { status: "active", points: 1250, tokens: 40, password_hash: null, subscribed: true, excluded_until: null },
      { status: "suspended", points: 300, tokens: 0, password_hash: null, subscribed: false, excluded_until: null },
      { status: "active", points: 75, tokens: 0, password_hash: null, subscribed: false, excluded_until: "2100-01-01" },
    ]);
    const mailTo = async (name) =>
      (await demo.send("GET", `/api/sandbox/mail?to=${name}.sample@saguaro.example`)).body.items;
    await expect
      .poll(() => mailTo("first"))
      .toEqual([expect.objectContaining({ text: expect.stringContaining("/reset/finish?key=") })]);
    expect([await mailTo("second"), await mailTo("third")]).toEqual([[], []]);
    await expect(demo.importText("players", SAMPLE.replace("1250", "1300"))).rejects.toThrow(
      'Line 2, column "email": this address came earlier',
    );
  });

  test("someone who has joined meanwhile gains their balance, once", async () => {
    const player = await demo.player({ points: 10 });
    const file = `${HEADER},points\n${player.email.toUpperCase()},Old,Name,1985-06-15,"1,200"\n`;
    expect((await demo.importText("players", file))[0]).toContain("0 added, 1 updated");
    await demo.importText("players", file);
    expect((await demo.balances(player)).points).toBe(1210);
    expect((await demo.api("GET /me", player)).body.firstName).toBe("Sandbox");
  });

  test("people and places are read as they are typed", async () => {
    const file =
      "E-Mail;Given Name;Surname;DOB;Mobile;Street;City;State;ZIP Code;Self-Excluded\nA@B.example;Zoë;O’Neil;1/31/55;+1 602.555.0143;1 Elm St;Boston;massachusetts;02108;Y\n";
    expect(await asRead("players", file)).toMatchObject({
      email: "a@b.example",
      birthDate: "1955-01-31",
      phone: "6025550143",
      homeAddress: { state: "MA", country: "US", zipCode: "02108" },
      excludedUntil: "life",
      mailConsent: false,
    });
  });

  test.each([
    [
      `${HEADER}\nok@b.example,A,B,1980-01-31\nnobody,A,B,1980-01-31`,
      'Line 3, column "email": "nobody" is not an email address',
    ],
    [`${HEADER}\nok@b.example,A,B,2019-01-31`, 'Line 2, column "birth date": someone born on 2019-01-31 is under 21'],
    [
      `${HEADER}\nok@b.example,A,B,1980-01-31\nOK@b.example,Spouse,B,1981-01-31`,
      'Line 3, column "email": this address came earlier',
    ],
    [`${HEADER},points\nok@b.example,A,B,1980-01-31,-5`, 'Line 2, column "points"'],
    [`${HEADER},address,city,state,zip\nok@b.example,A,B,1980-01-31,1 Elm,Boston,MA,2108`, "dropped a leading zero"],
    [`${HEADER},exclusion expiry\nok@b.example,A,B,1980-01-31,2099-01-31`, 'but has "exclusion expiry"'],
    [`${HEADER},account suspended\nok@b.example,A,B,1980-01-31,Y`, 'but has "account suspended"'],
  ])("a faulty file stores nobody: %#", async (file, message) => {
    await expect(demo.importText("players", file)).rejects.toThrow(message);
    expect(await stored("ok@%")).toEqual([]);
  });

  test("the state's list reaches members at once and later imports too, and is never shortened", async () => {
    const player = await demo.player();
    const list = (until) =>
      `email,first name,last name,dob,until\n${player.email},,,,${until}\n,José,De la Cruz,1970-05-25,\n`;
    expect((await demo.importText("exclusions", list("2099-06-30")))[0]).toContain("2 added");
    expect((await demo.enter(player, await demo.ticket())).body.key).toBe("player.excluded");
    expect((await demo.importText("exclusions", list("2098-06-30")))[0]).toContain("2 unchanged");
    expect(await stored(player.email)).toMatchObject([{ excluded_until: "2099-07-01" }]);

    await demo.importText("players", `${HEADER}\nlisted@b.example,JOSE,delaCruz,1970-05-25`);
    expect(await stored("listed@%")).toMatchObject([{ excluded_until: "9999-01-01" }]);
    expect(JSON.stringify(await demo.rows("select * from exclusions"))).not.toMatch(/cruz|@/i);
  });

  test("a term runs from its start, and an end under an unknown heading is not taken for a lifetime", async () => {
    expect((await asRead("exclusions", "email,effective date,term\na@b.example,2028-02-29,5 years")).until).toBe(
      "2033-03-01",
    );
    await expect(demo.importText("exclusions", "email,lifts\na@b.example,2030-01-31")).rejects.toThrow(
      'but has "lifts"',
    );
    await expect(demo.importText("exclusions", "first name,last name,until\nA,B,")).rejects.toThrow(
      "Line 2: a row needs an email address",
    );
  });

  test("a link that was mailed earlier does not lift an imported suspension", async () => {
    const player = await demo.player();
    await demo.api("POST /password-resets", { body: { email: player.email } });
    const key = await latestKey(demo, player.email);
    await demo.importText("players", `${HEADER},status\n${player.email},Old,Name,1985-06-15,suspended`);
    await demo.api("POST /password-resets/finish", { body: { key, password: GOOD_PASSWORD } });
    expect((await signIn(demo, player)).body.key).toBe("signIn.suspended");
  });

  test("an imported exclusion follows the person to another address", async () => {
    await demo.withSettings({ "captcha.tries": 1 });
    const moved = await join(demo, { lastName: "Moved" });
    await demo.importText("players", `${HEADER},excluded\nbefore@b.example,Noor,Moved,${moved.birthDate},yes`);
    expect(await stored(moved.email)).toMatchObject([{ excluded_until: "9999-01-01" }]);

    const listed = await join(demo, { lastName: "Listed" });
    await demo.importText("exclusions", `email\n${listed.email}`);
    expect((await activate(demo, (await register(demo, { lastName: "Listed" })).mailedKey)).body.held).toBe(true);
  });

  test("loading the list again leaves alone a namesake whom staff admitted", async () => {
    await demo.withSettings({ "captcha.tries": 1 });
    const list = "first name,last name,dob\nNoor,Namesake,1990-04-12";
    await demo.importText("exclusions", list);
    const { email, mailedKey } = await register(demo, { lastName: "Namesake" });
    await activate(demo, mailedKey);
    await actOnPlayer(demo.club, "admit", email);
    await demo.importText("exclusions", list);
    expect(await stored(email)).toMatchObject([{ status: "active", excluded_until: null }]);
  });
});
