import { beforeAll, describe, expect, test } from "vitest";
import { shapesOf } from "#server/features/staff/shape-of.ts";
import { calls } from "#shared/contracts/index.ts";
import { recordWords } from "#shared/i18n/staff/record-words.ts";
import { commonWords, findWords } from "#shared/i18n/staff/words.ts";
import { addDays, DAY_MS } from "#shared/rules/club-time.ts";
import { RECORD_KINDS } from "#shared/rules/record-kinds.ts";
import { sentValue, startingValue } from "#site/staff/kit/form/values.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const KINDS = Object.keys(RECORD_KINDS);
const MARKUP = `<img src=x onerror=alert(1)> & "=1+1"`;
const shapeOf = (kind) => shapesOf(calls[`POST /staff/${kind}`]).body;

/** The paths of a form's fields and choices that have no wording, or a shape that no control edits. */
function unworded(shape, words, path = "") {
  const at = (name) => (path ? `${path}.${name}` : name);
  const lacks = (part, key) => (findWords([words[part], commonWords[part]], key)?.es ? [] : [key]);
  const choices = (key, options) => options.flatMap((option) => lacks("values", `${key}.${option}`));
  if (shape.kind === "unknown") return [path];
  if (shape.kind === "choice") return choices(path, shape.options);
  if (shape.kind === "list") return unworded(shape.item, words, path);
  if (shape.kind === "variants") {
    const inner = Object.values(shape.options).flatMap((group) => unworded(group, words, path));
    return [...choices(at(shape.by), Object.keys(shape.options)), ...inner];
  }
  return Object.entries(shape.fields ?? {}).flatMap(([name, field]) => [
    ...lacks("fields", at(name)),
    ...unworded(field, words, at(name)),
  ]);
}

test.each(KINDS)("the form for %s has a control and words in both languages for every field", (kind) => {
  expect(unworded(shapeOf(kind), recordWords(kind))).toEqual([]);
});

describe.each(ENGINES)("staff's records on %s", (engine) => {
  const demo = demoForSuite(engine);
  let token;
  beforeAll(async () => {
    token = (await demo.staff("admin")).token;
  });

  const staff = async (call, body) => (await demo.api(call.replace(" ", " /staff"), { token, body })).body;
  const list = async (kind, query = "") => (await staff(`GET /${kind}?size=100&${query}`)).items;
  const change = (kind, { id, revision, record }, changes) =>
    staff(`PUT /${kind}/${id}?revision=${revision}`, { ...record, ...changes });
  const sample = async (kind, query) => staff(`GET /${kind}/${(await list(kind, query))[0].id}`);
  const copy = async (kind, changes, query) =>
    staff(`POST /${kind}`, { ...(await sample(kind, query)).record, ...changes });
  const seenByGuest = async (path) => JSON.stringify((await demo.api(`GET ${path}?size=100`)).body);

  // What differs from kind to kind is the same on either engine.
  const byEngine = (cases) => (engine === "PostgreSQL" ? cases : cases.slice(0, 2));

  test.each(byEngine(KINDS))("%s pass through their form unchanged", async (kind) => {
    const shape = shapesOf(calls[`PUT /staff/${kind}/{id}`]).body;
    const all = await list(kind);
    expect(all.length).toBeGreaterThan(0);
    for (const { id } of Map.groupBy(all, ({ type }) => type)
      .values()
      .flatMap((alike) => alike.slice(0, 1))) {
      const stored = await staff(`GET /${kind}/${id}`);
      const saved = await change(kind, { ...stored, record: sentValue(shape, startingValue(shape, stored.record)) });
      if (stored.record.version) expect(saved.key).toBe("content.inForce");
      else
        expect(saved).toMatchObject({
          record: { ...stored.record, ...(kind === "pages" && { startsAt: expect.any(String) }) },
        });
    }
  });

  test("of several editors who opened one record, one saves and the others are told", async () => {
    const reward = await copy("rewards", { state: "draft" });
    const answers = await Promise.all(
      [1, 2, 3, 4].map((cost) =>
        demo.api(`PUT /staff/rewards/${reward.id}?revision=${reward.revision}`, {
          token,
          body: { ...reward.record, cost },
        }),
      ),
    );
    expect(tally(answers)).toEqual({ 200: 1, "content.editedElsewhere": 3 });
    expect((await staff(`GET /rewards/${reward.id}`)).cost).toBe(
      answers.find(({ status }) => status === 200).body.cost,
    );
    const entries = (await staff(`GET /audit?subject=reward&q=${reward.id}&action=change`)).items;
    expect(entries.find(({ outcome }) => outcome === "done").facts).toEqual({ state: "draft", fields: ["cost"] });
  });

  test("an import counts as another editor, and brings its tags", async () => {
    const game = await copy("games", { number: 8801 }, "type=instant");
    await demo.importText("games", "game number,name,tags\n8801,Imported,Brand new");
    expect((await change("games", game, { priceCents: 100 })).key).toBe("content.editedElsewhere");
    expect((await staff("POST /games", game.record)).detail).toBe("Another game has this number");

    await demo.importText("games", "game number,name,tags,Spanish tags\n8801,Imported,Brand new,Nuevo");
    await change("games", await staff("GET /games/8801"), { priceCents: 100 });
    expect((await demo.api("GET /games/8801")).body.tags).toEqual([{ en: "Brand new", es: "Nuevo" }]);

    const type = await staff("POST /tag-types", { name: { en: "Mood", es: "Ánimo" } });
    const tag = await change("tags", await sample("tags", "q=brand"), {
      name: { en: "Fresh", es: "Fresco" },
      typeId: type.id,
    });
    expect((await demo.api("GET /games/8801")).body.tags).toEqual([{ en: "Fresh", es: "Fresco" }]);
    expect((await demo.send("GET", "/games?lang=es")).body).toMatch(
      /<legend[^>]*>Ánimo<\/legend>\s*<label[^>]*>\s*<input[^>]*value="Fresh"/,
    );
    await staff(`DELETE /tags/${tag.id}?revision=${tag.revision}`);
    expect((await demo.api("GET /games/8801")).body.tags).toEqual([]);
  });

  test.each(
    byEngine([
      ["games", "name", "/games", { number: 8802 }, "type=instant&status=live"],
      ["promotions", "name", "/promotions", {}, "type=tickets&status=live"],
      ["sweepstakes", "title", "/sweepstakes"],
      ["rewards", "title", "/rewards", {}, "status=live&type=STANDARD"],
      ["activities", "title", "/activities", {}, "type=quiz"],
      ["collections", "title", "/activities"],
      ["bundles", "title", "/bundles"],
      ["slides", "title", "/slides"],
      ["tiles", "title", "/information-tiles"],
      ["recommendations", "title", null, { url: "/rewards" }],
      ["greetings", "message", null],
    ]),
  )(
    "a draft of %s shows only in its preview, as text, until it is published",
    async (kind, field, path, more, query) => {
      const name = `Z${KINDS.indexOf(kind)}z`;
      const draft = await copy(
        kind,
        { ...more, state: "draft", [field]: { en: name + MARKUP.slice(0, 30), es: `${name} ñ` } },
        query ?? "status=live",
      );
      expect(draft).toMatchObject({ status: "draft" });
      const players = await demo.rows("select count(*) from players");

      const preview = await demo.api(`GET /staff/${kind}/${draft.id}/preview`, { token });
      expect(preview.body).toContain(`${name}&lt;img src=x`);
      expect(preview.body.replace(/="[^"]*"/g, "")).not.toContain("<img src=x");
      expect(preview.headers.get("content-security-policy")).toMatch(
        /^sandbox allow-same-origin; frame-ancestors 'self';/,
      );
      expect(await staff(`GET /${kind}/${draft.id}/preview?lang=es`)).toContain(`${name} ñ`);
      expect(await staff(`GET /${kind}/${draft.id}`)).toEqual(draft);
      expect(await demo.rows("select count(*) from players")).toEqual(players);
      if (!path) return;

      expect(await seenByGuest(path)).not.toContain(name);
      expect((await change(kind, draft, { state: "published" })).status).toBe("live");
      expect(await seenByGuest(path)).toContain(name);
    },
  );

  test("a draft promotion takes no entries, and one that has entries cannot go back to a draft", async () => {
    const ticket = await demo.ticket();
    const gameIds = (await list("games")).map(({ id }) => id);
    const draft = await copy("promotions", { state: "draft", gameIds }, "type=tickets&status=live");
    const entries = () =>
      demo.rows("select from drawing_entries join drawings on id = drawing_id where promotion_id = $1", [draft.id]);
    await demo.enter(await demo.player(), ticket);
    expect(await entries()).toHaveLength(0);
    expect((await demo.api(`GET /promotions/${draft.id}/games`)).status).toBe(404);

    const live = await change("promotions", await change("promotions", draft, { constant: 3 }), { state: "published" });
    expect(await demo.rows("select version from promotion_versions where promotion_id = $1", [draft.id])).toEqual([
      { version: 1 },
    ]);
    await demo.enter(await demo.player(), await demo.ticket());
    expect(await entries()).toHaveLength(1);
    expect((await change("promotions", live, { state: "draft" })).key).toBe("promotion.frozen");
  });

  test("a sweepstakes has no drawing to find until it is first published", async () => {
    const draft = await copy("sweepstakes", { state: "draft", title: { en: "Unannounced" } });
    const drawings = async () => (await list("drawings")).filter(({ name }) => name.en === "Unannounced").length;
    expect(await drawings()).toBe(0);
    await change("sweepstakes", await change("sweepstakes", draft, { state: "published" }), { state: "draft" });
    expect(await drawings()).toBeGreaterThan(0);
  });

  test("a bonus campaign pays only once it is published", async () => {
    const [startsAt, endsAt] = [-1, 1].map((days) => new Date(demo.club.now().getTime() + days * DAY_MS).toISOString());
    const draft = await staff("POST /bonus-campaigns", {
      name: { en: "Triple" },
      percent: 300,
      everyGame: true,
      startsAt,
      endsAt,
    });
    const earned = async () => (await demo.enter(await demo.player(), await demo.ticket())).body.points;
    expect(await earned()).toBe(50);
    const live = await change("bonus-campaigns", draft, { state: "published" });
    expect(await earned()).toBe(150);
    await change("bonus-campaigns", live, { state: "draft" });
  });

  test("a batch's codes are downloaded, work once, are counted, and stop when it is expired", async () => {
    const batch = await staff("POST /code-batches", {
      name: "Fair",
      points: 70,
      codes: { kind: "single", count: 5003 },
    });
    const codes = (await staff(`GET /code-batches/${batch.id}/codes`)).match(/\w{4}-\w{4}-\w{4}/g);
    expect(new Set(codes).size).toBe(5003);
    const redeem = async (code) =>
      (await demo.api("POST /code-redemptions", { token: (await demo.player()).token, body: { code } })).body;
    expect((await redeem(codes[5002].toLowerCase())).points).toBe(70);
    expect((await redeem(codes[5002])).key).toMatch(/^code\.(usedUp|alreadyUsed)/);
    expect((await change("code-batches", batch, { codes: { kind: "single", count: 9 } })).field).toBe("codes");
    expect(await change("code-batches", batch, { expiresOn: addDays(demo.club.today(), -1) })).toMatchObject({
      used: 1,
      status: "ended",
    });
    expect((await redeem(codes[0])).key).toBe("code.expired");

    const shared = (code) => staff("POST /code-batches", { name: "Radio", points: 5, codes: { kind: "shared", code } });
    expect((await shared("sagu-aro")).detail).toBe("The club already has this code");
    const { id } = await shared("Tune In");
    await Promise.all([redeem("TUNEIN"), redeem("tune in")]);
    expect((await staff(`GET /code-batches/${id}`)).used).toBe(2);
  });

  test("stock is set apart from the reward, and a partner's codes are its stock", async () => {
    const item = await copy("rewards", { benefit: { type: "STANDARD" }, stock: 4 });
    await staff(`PUT /rewards/${item.id}/stock`, { stock: 9 });
    expect([item.stock, (await change("rewards", item, { cost: 7 })).stock]).toEqual([4, 9]);
    const { id } = await copy("rewards", { benefit: { type: "EXTERNAL" } });
    expect(await staff(`POST /rewards/${id}/codes`, { codes: " A1 \r\nB2\n\nA1\n" })).toEqual({ added: 2, skipped: 1 });
    expect((await staff(`GET /rewards/${id}`)).stock).toBe(2);
  });

  test("a result is added by hand and corrected, and the old numbers are kept with the reason", async () => {
    const { id } = await demo.sandbox("/games", { type: "draw", numbers: 3, max: 9 });
    const result = await staff(`POST /games/${id}/results`, {
      drawNumber: 1,
      drawnAt: demo.club.now().toISOString(),
      numbers: [1, 2, 3],
    });
    const correct = (numbers) => staff(`POST /games/${id}/corrections`, { draw: result, numbers, reason: "Misread" });
    expect(await correct([1, 2, 30])).toMatchObject({ key: "result.invalid", field: "numbers" });
    await correct([1, 2, 4]);
    expect((await demo.api(`GET /games/${id}/results`)).body.items).toMatchObject([
      { numbers: [1, 2, 4], corrected: true },
    ]);
    expect((await staff(`GET /games/${id}/corrections`)).items).toMatchObject([
      { numbersBefore: [1, 2, 3], reason: "Misread" },
    ]);
  });

  test("drawings are listed by stage, and only one that waits takes a signature", async () => {
    const [open] = await list("drawings", "stage=open");
    expect(new Set((await list("drawings", "stage=drawn")).map(({ stage }) => stage))).toEqual(new Set(["drawn"]));
    expect((await staff(`POST /drawings/${open.drawingId}/signature`, { signature: "00" })).key).toBe(
      "drawing.notWaiting",
    );
  });

  test("a preference category is offered at once, under a new consent version", async () => {
    const { consentVersion } = demo.club.settings.mail;
    const added = await staff("POST /preference-categories", { key: "EVENTS", name: { en: "Club nights" } });
    expect(await staff(`GET /preference-categories/${added.id}/preview`)).toContain("Club nights");
    expect(demo.club.settings.mail.consentVersion).toBe(consentVersion + 1);
    expect((await staff("POST /preference-categories", added.record)).detail).toBe("Must not use a key twice");
    const first = await sample("preference-categories");
    expect((await staff(`DELETE /preference-categories/1?revision=${first.revision}`)).key).toBe("request.invalid");
  });

  test("a draft is unseen until the time set for it, and one that can no longer be published stays a draft", async () => {
    const publishAt = new Date(demo.club.now().getTime() + DAY_MS).toISOString();
    const draftOf = (name, endsOn) =>
      copy(
        "promotions",
        { state: "draft", name: { en: name }, endsOn, schedule: { startsOn: demo.club.today(), repeats: "never" } },
        "type=tickets",
      );
    const drafts = [
      await draftOf("Embargoed", addDays(demo.club.today(), 9)),
      await draftOf("Too late", demo.club.today()),
    ];
    for (const { id } of drafts) await staff(`PUT /promotions/${id}/publication`, { publishAt });
    const statuses = () => Promise.all(drafts.map(async ({ id }) => (await staff(`GET /promotions/${id}`)).status));
    expect(await statuses()).toEqual(["scheduled", "scheduled"]);
    expect(await staff(`GET /promotions/${drafts[0].id}/preview`)).toContain("Embargoed");
    expect(await seenByGuest("/promotions")).not.toContain("Embargoed");

    await demo.moveClockBy(DAY_MS + 1000);
    expect(await statuses()).toEqual(["live", "draft"]);
    expect(await seenByGuest("/promotions")).toContain("Embargoed");
    expect((await staff("GET /audit?action=publish")).items.map(({ outcome }) => outcome).sort()).toEqual([
      "done",
      "request.invalid",
    ]);
    expect((await staff(`PUT /promotions/${drafts[1].id}/publication`, { publishAt })).detail).toBe("Has passed");
  });

  test("a page's scheduled text takes over when it starts", async () => {
    const startsAt = new Date(demo.club.now().getTime() + DAY_MS).toISOString();
    const next = await staff("POST /pages", {
      name: "about_us",
      body: { en: "Tomorrow's text" },
      state: "published",
      startsAt,
    });
    const statuses = async () => (await list("pages", "type=about_us")).map(({ status }) => status);
    expect(await statuses()).toEqual(["scheduled", "live"]);
    expect(await staff(`GET /pages/${next.id}/preview`)).toContain("Tomorrow's text");
    expect(await seenByGuest("/media/about_us")).not.toContain("Tomorrow");
    await demo.moveClockBy(DAY_MS + 1000);
    expect(await statuses()).toEqual(["live", "ended"]);
    expect(await seenByGuest("/media/about_us")).toContain("Tomorrow");
  });
});
