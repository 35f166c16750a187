import { beforeAll, describe, expect, test } from "vitest";
import { shapesOf } from "#server/features/staff/shape-of.ts";
import { calls } from "#shared/contracts/index.ts";
import { clubSettings } from "#shared/contracts/settings.ts";
import { deskPlayerText } from "#shared/i18n/staff/desk-players.ts";
import { settingWords } from "#shared/i18n/staff/setting-words.ts";
import { findWords } from "#shared/i18n/staff/words.ts";
import { SECTION_NAMES, SETTING_SECTIONS } from "#shared/rules/setting-sections.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { deskOf } from "../support/desk.ts";

test("every club setting has one place in the console", () => {
  const asPreferenceCategories = ["mail.categories", "mail.consentVersion"];
  const { mail } = clubSettings.parse({});
  expect(Object.keys(mail).map((name) => `mail.${name}`)).toEqual(asPreferenceCategories);
  expect(Object.values(SETTING_SECTIONS).flat().sort()).toEqual(
    Object.keys(clubSettings.shape)
      .filter((name) => name !== "mail")
      .sort(),
  );
});

/** The paths in a shape that lack a control, or a name of their own in either language. */
function unworded(shape, path) {
  const [, flag] = /^flags\.(.+)/.exec(path) ?? [];
  const [en, es] = ["en", "es"].map((language) =>
    flag ? deskPlayerText[language].words.fields[flag] : settingWords.fields[ownKey(path)]?.[language],
  );
  const item = shape.item ?? shape;
  return [
    ...(en && es && item.kind !== "unknown" ? [] : [path]),
    ...(item.kind === "choice" ? item.options : []).filter((option) => !findWords([settingWords.values], option)?.es),
    ...Object.entries(item.fields ?? {}).flatMap(([name, field]) => unworded(field, `${path}.${name}`)),
  ];
}
const ownKey = (path) => path.split(".").slice(-2).join(".");

test.each(SECTION_NAMES)("every setting of the %s section has a control, and words in both languages", (section) => {
  const { fields } = shapesOf(calls[`PUT /staff/settings/${section}`]).body;
  expect(Object.entries(fields).flatMap(([name, shape]) => unworded(shape, name))).toEqual([]);
});

describe.each(ENGINES)("the console's settings on %s", (engine) => {
  const demo = demoForSuite(engine);
  let admin;
  const read = (section) => admin(`GET /staff/settings/${section}`);
  const save = (section, { revision }, values) => admin(`PUT /staff/settings/${section}?revision=${revision}`, values);
  const stored = async () => (await demo.rows("select settings from club"))[0].settings;
  beforeAll(async () => {
    admin = await deskOf(demo, "admin");
  });

  test("saving a section as it was read changes nothing", async () => {
    const before = await stored();
    for (const section of SECTION_NAMES) {
      const seen = await read(section);
      expect(await save(section, seen, seen.values)).toEqual(seen);
    }
    expect(await stored()).toEqual({ ...before, region: "Arizona" });
  });

  test("a change acts at once, is stored alone, and is in the audit log", async () => {
    const seen = await read("tickets");
    const before = (await stored()).tickets;
    await save("tickets", seen, {
      tickets: { ...seen.values.tickets, pointsPerDollar: 7 },
      points: { expiryMonths: null },
    });
    expect((await demo.api("GET /club")).body.pointsPerDollar).toBe(7);
    expect((await stored()).tickets).toEqual({ ...before, pointsPerDollar: 7 });
    const [{ facts }] = await demo.rows("select facts from audit_log order by id desc limit 1");
    expect(facts).toEqual({ "tickets.pointsPerDollar": 7, "points.expiryMonths": null });
  });

  test("of admins who save one section at once, one succeeds, and another section is unaffected", async () => {
    const [seen, other] = [await read("store"), await read("desk")];
    const answers = await Promise.all(
      [41, 42, 43, 44, 45].map((orderMinutes) =>
        demo.api(`PUT /staff/settings/store?revision=${seen.revision}`, {
          token: admin.token,
          body: { store: { orderMinutes } },
        }),
      ),
    );
    expect(tally(answers)).toEqual({ 200: 1, "content.editedElsewhere": 4 });
    expect(await read("store")).toEqual(answers.find(({ status }) => status === 200).body);
    expect((await save("desk", other, { desk: { guessingFromTries: 9 } })).values.desk.guessingFromTries).toBe(9);
  });

  test.each([
    ["brand", { colours: { primary: "#ffdd00" } }, "colours.primary"],
    ["brand", { logoUrl: "https://elsewhere.example/a.png" }, "logoUrl"],
    ["region", { timeZone: "Arizona" }, "timeZone"],
    ["outage", { outage: { isOn: true, endsAt: "2020-01-01T00:00:00Z" } }, "outage.endsAt"],
    ["rewards", { rewards: { tabs: ["DRAW", "DRAW"] } }, "rewards.tabs"],
    [
      "outage",
      { outage: { isOn: true, startsAt: "2099-02-01T00:00:00Z", endsAt: "2099-01-01T00:00:00Z" } },
      "outage.endsAt",
    ],
  ])("%s refuses %j at its field", async (section, values, field) => {
    const seen = await read(section);
    expect(await save(section, seen, { ...seen.values, ...values })).toMatchObject({ key: "request.invalid", field });
  });

  test("players with flags of their own are listed, by flag", async () => {
    const [first, second] = await demo.players(2);
    for (const [{ id }, flags] of [
      [first, { QUICKCARD_V1: false }],
      [second, { EINSTANT_V1: true }],
    ]) {
      await demo.rows("update players set flag_overrides = $2 where id = $1", [id, flags]);
    }
    expect((await admin("GET /staff/flag-overrides")).items.map(({ id }) => id)).toEqual([second.id, first.id]);
    expect((await admin("GET /staff/flag-overrides?flag=QUICKCARD_V1")).items).toEqual([
      { id: first.id, email: first.email, on: [], off: ["QUICKCARD_V1"] },
    ]);
  });

  test("a till's key is shown once, opens only a till's calls, and stops when it is revoked", async () => {
    const { id, key } = await admin("POST /staff/keys", { use: "till", name: "Shop 12" });
    const tried = async (call) => (await demo.api(call, { token: key, body: { code: "1".repeat(20) } })).body.key;
    expect([await tried("POST /coupon-checks"), await tried("POST /ticket-cancellations")]).toEqual([
      "coupon.unknown",
      "auth.forbidden",
    ]);
    expect((await admin("POST /staff/keys", { use: "feed", name: "Shop 12" })).field).toBe("name");
    expect((await admin("POST /staff/keys", { use: "game", name: "Other", gameId: 99_999 })).field).toBe("gameId");
    expect(JSON.stringify([await admin("GET /staff/keys"), await demo.rows("select * from audit_log")])).not.toContain(
      key,
    );

    await admin(`DELETE /staff/keys/${id}`);
    expect(await tried("POST /coupon-checks")).toBe("auth.required");
    const { items } = await admin("GET /staff/keys");
    expect([items[0].revokedAt, items.at(-1)]).toMatchObject([
      null,
      { id, use: "till", revokedAt: expect.any(String) },
    ]);
  });

  test("a step of the checklist comes undone when the club's state does", async () => {
    const left = async () => (await admin("GET /staff/setup")).steps.filter(({ status }) => status !== "done");
    expect(await admin("POST /staff/mail-tests")).toEqual({ failure: null });
    expect(await left()).toEqual([]);
    await demo.withSettings({ region: "Atlantis", logoUrl: "/brand/logo.svg" });
    expect(await left()).toEqual([
      { name: "brand", status: "toDo", lack: "logo" },
      { name: "region", status: "toDo", lack: "boundary" },
    ]);
  });
});
