import { describe, expect, test } from "vitest";
import { listResults, saveDrawSetup, storeResults } from "#server/features/results/index.ts";
import { tally } from "../support/client.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("results on %s", (engine) => {
  const demo = demoForSuite(engine);
  const fed = { drawNumber: 7, drawnAt: "2026-03-02T03:00:00Z", numbers: [9, 3, 40], bonus: 9 };
  const bare = (date, numbers, more) => ({ drawNumber: null, date, drawnAt: null, numbers, bonus: 9, ...more });

  async function newGame(type = "draw") {
    const { id, feedKey } = await demo.sandbox("/games", { type, numbers: 3, max: 40, bonusMax: 10 });
    return {
      id,
      post: (change) => demo.api(`POST /games/${id}/results`, { token: feedKey, body: { ...fed, ...change } }),
      list: async (query = "") => (await demo.api(`GET /games/${id}/results${query}`)).body,
      store: (results, options) => storeResults(demo.club, id, results, options),
    };
  }

  test("a draw is stored once under the club's day, and other numbers for it are a conflict", async () => {
    const game = await newGame();
    expect(tally(await Promise.all([game.post(), game.post(), game.post()]))).toEqual({ 201: 3 });
    expect(tally([await game.post({ numbers: [1, 2, 3] }), await game.post({ bonus: 1 })])).toEqual({
      "result.conflict": 2,
    });
    expect(await game.list()).toMatchObject({
      total: 1,
      items: [
        { drawNumber: 7, date: "2026-03-01", drawnAt: "2026-03-02T03:00:00.000Z", numbers: [9, 3, 40], bonus: 9 },
      ],
    });
  });

  test("of rival results sent at once, one is stored", async () => {
    const game = await newGame();
    const answers = await Promise.all([1, 2, 3, 4, 5, 6].map((bonus) => game.post({ bonus })));
    expect(tally(answers)).toEqual({ 201: 1, "result.conflict": 5 });
  });

  test.each([
    { change: { numbers: [1, 2] }, field: "numbers", detail: "draws 3 numbers" },
    { change: { numbers: [1, 2, 41] }, field: "numbers", detail: "41 is outside" },
    { change: { numbers: [1, 2, 2] }, field: "numbers", detail: "2 is there twice" },
    { change: { bonus: undefined }, field: "bonus", detail: "there is none" },
    { change: { bonus: 11 }, field: "bonus", detail: "11 is outside" },
    { change: { drawnAt: "2207-01-01T12:00:00Z" }, field: "drawnAt", detail: "in the future" },
    { change: { gameUrl: "javascript:alert(1)" }, field: "gameUrl", detail: "http(s)" },
  ])("the feed refuses $change", async ({ change, field, detail }) => {
    const game = await newGame();
    expect((await game.post(change)).body).toMatchObject({ field, detail: expect.stringContaining(detail) });
    expect((await game.list()).total).toBe(0);
  });

  test("a scheduled game refuses a draw that a wrong time zone has put hours ahead", async () => {
    const game = await newGame("quickDraw");
    const schedule = [{ weekdays: [0, 1, 2, 3, 4, 5, 6], first: "00:00", last: "23:56", everyMinutes: 4 }];
    await saveDrawSetup(demo.club, game.id, { schedule });
    const ahead = (minutes) => ({ drawnAt: new Date(demo.club.now().getTime() + minutes * 60_000).toISOString() });
    expect((await game.post(ahead(7 * 60))).body).toMatchObject({ key: "result.invalid", field: "drawnAt" });
    expect((await game.post(ahead(2))).status).toBe(201);
  });

  test("a result is held to the rules of its own day", async () => {
    const game = await newGame();
    const digits = { from: null, count: 3, min: 0, max: 9, bonus: null, repeats: true };
    await saveDrawSetup(demo.club, game.id, { rules: [{ ...digits, from: "2026-03-02", count: 4 }, digits] });
    expect((await game.post({ numbers: [0, 0, 7], bonus: null })).status).toBe(201);
    expect((await game.post({ numbers: [0, 7, 0], bonus: null })).body.key).toBe("result.conflict");
    const later = { drawNumber: 8, drawnAt: "2026-03-02T07:00:00Z", numbers: [0, 0, 7], bonus: null };
    expect((await game.post(later)).body.key).toBe("result.invalid");
  });

  test("a file's bare date and a feed's number find the same draw, in either order", async () => {
    const game = await newGame();
    await game.store([bare("2026-03-01", [3, 9, 40], { multiplier: 2 })]);
    expect((await game.post()).body).toMatchObject({ drawNumber: 7, multiplier: 2 });
    expect(await game.store([bare("2026-03-01", [3, 9, 40])])).toMatchObject({ added: 0, unchanged: 1 });
    expect((await game.store([bare("2026-03-01", [3, 9, 39])])).conflicts).toHaveLength(1);
    expect((await game.list()).total).toBe(1);
  });

  test("a batch is stored whole or not at all, and lists newest first by page and by day", async () => {
    const game = await newGame();
    const batch = ["2026-01-02", "2026-01-04", "2026-01-01", "2026-01-03"].map((date) => bare(date, [1, 2, 3]));
    const refused = await game.store([...batch, bare("2026-01-04", [4, 5, 6])]);
    expect(refused.conflicts).toMatchObject([{ place: 4, otherPlace: 1 }]);
    expect(await game.store(batch, { dryRun: true })).toMatchObject({ added: 4 });
    expect((await listResults(demo.club.db, game.id, { page: 0, size: 1 })).total).toBe(0);

    await game.store(batch);
    const days = async (query) => (await game.list(query)).items.map(({ date }) => date.slice(-1)).join("");
    expect(await days()).toBe("4321");
    expect([(await game.list()).total, (await game.list("?from=2026-01-04")).total]).toEqual([4, 1]);
    expect(await days("?size=3&page=1")).toBe("1");
    expect(await days("?from=2026-01-02&to=2026-01-03")).toBe("32");
  });

  test("only a key may post, and only to a game that has draws", async () => {
    expect((await demo.api("POST /games/700/results", { body: fed })).body.key).toBe("auth.required");
    const instant = await demo.api("POST /games/1401/results", { body: fed, token: demo.feedKey });
    expect(instant.body.key).toBe("game.unavailable");
  });

  test("a game's key feeds that game, and can do nothing else", async () => {
    const { id, feedKey: token } = await demo.sandbox("/games", { type: "draw", numbers: 3, max: 40, bonusMax: 10 });
    const other = await newGame();
    const jackpot = { date: "2026-03-01", status: "payable", amountCents: 100 };
    expect((await demo.api(`POST /games/${id}/results`, { token, body: fed })).status).toBe(201);
    expect((await demo.api(`POST /games/${id}/jackpots`, { token, body: jackpot })).status).toBe(204);
    const elsewhere = [`/games/${other.id}/results`, "/games/201/jackpots", "/tickets", "/coupon-spends"];
    const answers = await Promise.all(elsewhere.map((path) => demo.api(`POST ${path}`, { token, body: fed })));
    expect(tally(answers)).toEqual({ "auth.forbidden": 4 });
    expect((await other.list()).total).toBe(0);
    expect((await demo.api(`POST /games/${other.id}/results`, { token: demo.feedKey, body: fed })).status).toBe(201);
  });

  test("with quick draw off its results are refused, while its feed and other games go on", async () => {
    const [quick, other] = [await newGame("quickDraw"), await newGame()];
    await demo.withSettings({ "flags.QUICKDRAW_V1": false });
    expect((await quick.post()).status).toBe(201);
    expect((await quick.list()).key).toBe("feature.off");
    expect((await other.list()).total).toBe(0);
  });
});
