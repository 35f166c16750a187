import { describe, expect, test } from "vitest";
import { addContent, changeContent, removeContent } from "#server/features/content/index.ts";
import { DAY_MS, HOUR_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const tile = (title, publication) => ({
  kind: "tile",
  details: { title: { en: title }, summary: { en: "A line" }, description: { en: "Text" }, imageUrl: "/a.svg" },
  ...publication,
});
const terms = (version, publication) => ({
  kind: "page",
  details: { name: "terms_conditions", body: { en: `Terms ${version}` }, version },
  ...publication,
});

describe.each(ENGINES)("content on %s", (engine) => {
  const demo = demoForSuite(engine);
  const fromNow = (ms) => new Date(demo.club.now().getTime() + ms).toISOString();
  const statusOf = async ({ id }) => (await demo.api(`GET /information-tiles/${id}`)).status;

  test("content shows only while it is published and within its dates", async () => {
    const draft = await addContent(demo.club, tile("Draft"));
    const dates = { startsAt: fromNow(HOUR_MS), endsAt: fromNow(2 * HOUR_MS) };
    const scheduled = await addContent(demo.club, tile("Scheduled", { state: "published", ...dates }));
    const seen = [];
    for (let hour = 0; hour < 3; hour++) {
      seen.push([await statusOf(draft), await statusOf(scheduled)]);
      await demo.moveClockBy(HOUR_MS);
    }
    expect(seen).toEqual([
      [404, 404],
      [404, 200],
      [404, 404],
    ]);
  });

  test("of two editors, the second is told, and the first's work stands", async () => {
    const record = await addContent(demo.club, tile("First"));
    const edits = ["A", "B"].map((title) => changeContent(demo.club, record, tile(title, { state: "published" })));
    const outcomes = Object.groupBy(await Promise.allSettled(edits), ({ status }) => status);
    expect(outcomes.rejected.map(({ reason }) => reason.key)).toEqual(["content.editedElsewhere"]);
    const [{ value: kept }] = outcomes.fulfilled;
    expect((await demo.api(`GET /information-tiles/${record.id}`)).body.title).toEqual(kept.details.title);
    await removeContent(demo.club, kept);
    expect(await statusOf(record)).toBe(404);
  });

  test.each([
    { field: "title.en", input: tile(" ") },
    { field: "endsAt", input: tile("A", { startsAt: "2030-01-02T00:00:00Z", endsAt: "2030-01-01T00:00:00Z" }) },
    { field: "version", input: terms(null) },
    {
      field: "button.url",
      input: { kind: "slide", details: { title: { en: "A" }, button: { text: { en: "Go" }, url: "javascript:go()" } } },
    },
  ])("a bad $field is refused by name", async ({ field, input }) => {
    await expect(addContent(demo.club, input)).rejects.toMatchObject({ key: "request.invalid", facts: { field } });
  });

  test("terms in force never change: a new version replaces them on its date", async () => {
    const versionShown = async () => (await demo.api("GET /media/terms_conditions")).body.version;
    await expect(addContent(demo.club, terms("1"))).rejects.toMatchObject({ key: "content.versionTaken" });
    const next = await addContent(demo.club, terms("2", { state: "published", startsAt: fromNow(DAY_MS) }));
    expect(await versionShown()).toBe("1");
    await demo.moveClockBy(DAY_MS);
    expect(await versionShown()).toBe("2");
    await expect(changeContent(demo.club, next, terms("2"))).rejects.toMatchObject({ key: "content.inForce" });
    await expect(removeContent(demo.club, next)).rejects.toMatchObject({ key: "content.inForce" });
  });

  test("flags close the tiles and the Lucky Lounge's pages", async () => {
    await demo.withSettings({ "flags.INFORMATION_ONLY_V1": false, "flags.SWEEPSTAKES_V1": false });
    for (const path of ["/api/v1/information-tiles", "/api/v1/media/faq_ll", "/information-list", "/media/faq_ll"]) {
      expect([path, (await demo.send("GET", path)).status]).toEqual([path, 404]);
    }
    expect((await demo.send("GET", "/")).body).not.toContain("/information-list");
    expect((await demo.send("GET", "/sitemap.xml")).body).not.toMatch(/information-list|_ll/);
  });

  test("a player is greeted by name, and on their birthday with the club's message", async () => {
    const { id, token } = await demo.player();
    const greeting = async () => (await demo.api("GET /greeting", { token })).body;
    expect(await greeting()).toMatchObject({
      firstName: "Sandbox",
      occasion: null,
      message: { en: expect.any(String) },
    });
    await demo.rows("update players set birth_date = $2 where id = $1", [id, `1996${demo.club.today().slice(4)}`]);
    await demo.withSettings({ "greeting.birthdayMessage": { en: "Have cake" }, "greeting.showFirstName": false });
    expect(await greeting()).toMatchObject({ firstName: null, occasion: "birthday", message: { en: "Have cake" } });
  });

  test("an excluded player is shown no advertising", async () => {
    const { id, token } = await demo.player();
    const totals = async () => [
      (await demo.api("GET /recommendations", { token })).body.total,
      (await demo.api("GET /slides", { token })).body.total,
    ];
    expect(await totals()).toEqual([3, 4]);
    await demo.rows("update players set excluded_until = $2 where id = $1", [id, fromNow(DAY_MS)]);
    expect(await totals()).toEqual([0, 0]);
  });
});
