import { describe, expect, test } from "vitest";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { addDays, MINUTE_MS } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { checkIn } from "../support/location.ts";
import { claimBonus, convert, wager } from "../support/lounge.ts";
import { clearedPlayers, offer, redeem } from "../support/rewards.ts";

describe.each(ENGINES)("on %s", (engine) => {
  const demo = demoForSuite(engine, { TRUSTED_PROXIES: "127.0.0.1,::1" });
  const forFun = (player) => demo.api("POST /arcade/games/WWILLIE/fun-plays", { ...player, body: { wager: 30 } });
  const standing = async (player) => (await demo.api("GET /lounge", player)).body.mine;
  const history = async (player, query = "") => (await demo.api(`GET /me/history/tokens?${query}`, player)).body;

  test("each listed game returns exactly 90%, and its top prize is 5,000 wagers", async () => {
    const { items } = (await demo.api("GET /arcade/games")).body;
    expect(items.map(({ id }) => id).join()).toBe("CROSSWORD,PACMAN,CORGICASH,PINACOLADA,WWILLIE,SIZZLINGHOT");
    for (const { wagers, payTable } of items) {
      const sum = (of) => payTable.reduce((total, row) => total + of(row), 0);
      expect(wagers).toEqual([10, 20, 30, 40, 50, 60]);
      expect(10 * sum(({ multiplier, weight }) => multiplier * weight)).toBe(9 * sum(({ weight }) => weight));
      expect(Math.max(...payTable.map(({ multiplier }) => multiplier))).toBe(5000);
    }
  });

  test("a game's name is plain text, in the caller's language", async () => {
    const response = await fetch(`${demo.origin}/api/v1/arcade/games`, { headers: { "accept-language": "es" } });
    const { items } = await response.json();
    expect(items).toMatchObject(ARCADE_GAMES.map(({ name }) => ({ name: name.es, names: name })));
  });

  test("each play takes its wager and pays a prize of its game's table, whatever is left unfinished", async () => {
    const player = await demo.player({ tokens: 5000 });
    const prizes = [];
    for (const { id, payTable } of Array(10).fill(ARCADE_GAMES).flat()) {
      const { status, body } = await wager(demo, player, 20, { game: id });
      prizes.push(body.prize);
      expect(status).toBe(201);
      expect(payTable.map(({ amount }) => amount * 20)).toContain(body.prize);
      expect(body.balances.tokens).toBe(prizes.reduce((sum, prize) => sum + prize - 20, 5000));
    }
    expect(new Set(prizes).size).toBeGreaterThan(1);
    expect((await demo.api("GET /me/history/eInstants", player)).body.total).toBe(60);
  });

  test("a club can ask for a location check before a wager, and again after the pass ends or the address changes", async () => {
    const player = await demo.player({ tokens: 100 });
    await demo.withSettings({ "location.beforeGames": true });
    expect((await wager(demo, player)).body.key).toBe("location.required");
    expect([(await forFun(player)).status, (await demo.balances(player)).tokens]).toEqual([200, 100]);

    await checkIn(demo, player);
    expect((await wager(demo, player, 10, { key: "located" })).status).toBe(201);
    const moved = { headers: { "x-forwarded-for": "198.51.100.7" } };
    expect((await wager(demo, player, 10, moved)).body.key).toBe("location.required");
    await demo.moveClockBy(15 * MINUTE_MS);
    expect((await wager(demo, player)).body.key).toBe("location.required");
    expect((await wager(demo, player, 10, { key: "located" })).status).toBe(201);
  });

  test("a play that is sent twice happens once, and can be resumed until it is finished", async () => {
    const player = await demo.player({ tokens: 60 });
    const { revealId, prize, seed, balances } = (await wager(demo, player, 60, { key: "once" })).body;
    expect((await wager(demo, player, 60, { key: "once" })).body).toEqual({ revealId, prize, seed, balances });
    expect((await wager(demo, player, 60, { key: "once", game: "PACMAN" })).body.key).toBe("idempotency.mismatch");
    expect(await demo.balances(player)).toEqual(balances);

    expect((await standing(player)).unfinished).toEqual({ revealId, gameId: "CORGICASH", wager: 60 });
    expect((await demo.api(`GET /me/reveals/${revealId}`, player)).body).toMatchObject({
      prize,
      seed,
      wager: 60,
      balanceAfter: balances.tokens,
    });
    await demo.api(`POST /me/reveals/${revealId}/finish`, player);
    expect((await standing(player)).unfinished).toBeNull();
  });

  test.each([
    ["a wager between the steps", (player) => wager(demo, player, 15), "request.invalid"],
    ["a negative wager", (player) => wager(demo, player, -10), "request.invalid"],
    ["a wager past the balance", (player) => wager(demo, player, 20), "balance.insufficient"],
    ["an unknown game", (player) => wager(demo, player, 10, { game: "constructor" }), "game.unavailable"],
    ["a guest's wager", () => wager(demo, {}), "auth.required"],
    ["converting part of a step", (player) => convert(demo, player, 150), "conversion.notWholeSteps"],
    ["converting past the balance", (player) => convert(demo, player, 300), "balance.insufficient"],
    ["converting backwards", (player) => convert(demo, player, -100), "request.invalid"],
  ])("%s is refused, and costs nothing", async (_, send, key) => {
    const player = await demo.player({ points: 299, tokens: 19 });
    expect((await send(player)).body.key).toBe(key);
    expect(await demo.balances(player)).toMatchObject({ points: 299, tokens: 19 });
  });

  test("points convert at 100 for 10, once for a key", async () => {
    const player = await demo.player({ points: 350 });
    for (const _ of [1, 2]) {
      const answer = await convert(demo, player, 300, { key: "once" });
      expect(answer).toMatchObject({ status: 201, body: { tokens: 30, balances: { points: 50, tokens: 30 } } });
    }
    const [latest] = (await demo.api("GET /me/history/points", player)).body.items;
    expect(latest).toMatchObject({ title: "Points to tokens", amount: -300 });
  });

  test("fun play moves nothing, and is open to guests unless game pages are secured", async () => {
    const player = await demo.player({ tokens: 5 });
    const before = await demo.balances(player);
    for (const caller of [{}, player]) expect((await forFun(caller)).body.prize % 30).toBe(0);
    expect(await demo.balances(player)).toEqual(before);
    await demo.withSettings({ "flags.SECURE_LL_DETAILS_PAGE": true });
    expect([(await forFun({})).status, (await forFun(player)).status]).toEqual([401, 200]);
  });

  test("a vendor's game takes a place beside ours, if its table keeps the lounge's return", async () => {
    const words = { en: "Vendor's" };
    const game = { id: "GEMS", name: words, summary: words, howToPlay: words, imageUrl: "/g.png", frameUrl: "/gems" };
    const withLosses = (weight) => [
      { amount: 5000, weight: 9 },
      { amount: 0, weight },
    ];
    const add = (changes) => demo.withSettings({ "lounge.vendorGames": [{ ...game, ...changes }] });
    await expect(add({ payTable: withLosses(40_000) })).rejects.toThrow("Must return exactly 90%");
    await expect(add({ payTable: withLosses(49_991), id: "PACMAN" })).rejects.toThrow("an id of its own");
    await add({ payTable: withLosses(49_991) });

    const player = await demo.player({ tokens: 10 });
    const { revealId } = (await wager(demo, player, 10, { game: "GEMS" })).body;
    expect((await demo.api("GET /arcade/games")).body.total).toBe(7);
    expect((await standing(player)).unfinished.gameId).toBe("GEMS");
    expect((await demo.api(`GET /me/reveals/${revealId}`, player)).body.payTable).toEqual(withLosses(49_991));
  });

  const everyCall = async (player) =>
    (
      await Promise.all([wager(demo, player), forFun(player), claimBonus(demo, player), convert(demo, player, 100)])
    ).map(({ body }) => body.key);

  test("an excluded player cannot play, claim or convert, and still has their history", async () => {
    const player = await demo.player({ points: 100, tokens: 100 });
    await wager(demo, player);
    await demo.rows("update players set excluded_until = '2999-01-02 12:00Z' where id = $1", [player.id]);
    expect(await everyCall(player)).toEqual(Array(4).fill("player.excluded"));
    expect(await standing(player)).toMatchObject({ excludedUntil: "2999-01-02", unfinished: null });
    expect((await history(player, "types=gameplay")).items).toMatchObject([{ amount: -10, actions: [] }]);
  });

  test("with the flag off, every call is refused", async () => {
    const player = await demo.player({ points: 100, tokens: 100 });
    await demo.withSettings({ "flags.SWEEPSTAKES_V1": false });
    expect(await everyCall(player)).toEqual(Array(4).fill("feature.off"));
    for (const path of ["/lounge", "/arcade/games", "/me/history/tokens"]) {
      expect((await demo.api(`GET ${path}`, player)).body.key).toBe("feature.off");
    }
  });

  test("a game's page sends a guest to sign in when it is secured, and an unknown game to the lounge", async () => {
    const leadsTo = async (id) => (await demo.send("GET", `/lucky-lounge/game/${id}?a`)).headers.get("location");
    expect(await leadsTo("PACMAN")).toBeNull();
    expect(await leadsTo("POKER")).toBe("/redirect-back?notice=gameUnavailable&next=%2Flucky-lounge");
    await demo.withSettings({ "flags.SECURE_LL_DETAILS_PAGE": true });
    expect(await leadsTo("PACMAN")).toBe("/login?next=%2Flucky-lounge%2Fgame%2FPACMAN");
  });

  test.each(["game", "reward"])("a %s's address with no id leads to the lounge, with a warning", async (kind) => {
    const { headers } = await demo.send("GET", `/lucky-lounge/${kind}/`);
    expect(headers.get("location")).toBe(`/redirect-back?notice=${kind}Unavailable&next=%2Flucky-lounge`);
  });

  test("token history adds up to the balance, names each cause, and filters by type and day", async () => {
    const [player] = await clearedPlayers(demo, 1, { points: 100, tokens: 1000 });
    await claimBonus(demo, player);
    await convert(demo, player, 100);
    await redeem(demo, player, await offer(demo, { currency: "tokens", cost: 5, title: { en: "Mug" } }));
    while ((await wager(demo, player)).body.prize === 0);

    const { items } = await history(player, "size=100");
    expect(items.reduce((sum, { amount }) => sum + amount, 0)).toBe((await demo.balances(player)).tokens);
    const { name } = ARCADE_GAMES.find(({ id }) => id === "CORGICASH");
    const titles = {
      winnings: `Winnings: ${name.en}`,
      gameplay: `Gameplay: ${name.en}`,
      sweepstakes: "Reward redeemed: Mug",
      conversion: "Points to tokens",
      dailyBonus: "Daily free tokens",
      other: "Opening balance",
    };
    expect([...new Set(items.map(({ title }) => title))]).toEqual(Object.values(titles));
    for (const [type, title] of Object.entries(titles)) {
      const filtered = await history(player, `size=100&types=${type},purchase`);
      expect(filtered.items).toEqual(items.filter((row) => row.title === title));
    }
    expect(items[1].actions).toMatchObject([{ opens: { dialog: "reveal" } }]);
    expect((await history(player, `to=${addDays(demo.club.today(), -1)}`)).total).toBe(0);
    expect((await history(player, "types=bribes")).key).toBe("request.invalid");
  });

  test("the daily bonus turns over at the club's midnight, not at UTC's", async () => {
    const player = await demo.player();
    const [first, second, third] = [2, 3, 4].map((days) => addDays(demo.club.today(), days));
    const answers = [];
    for (const time of [`${first}T23:59`, `${second}T00:01`, `${second}T06:59`, `${second}T07:00`]) {
      await demo.sandbox("/clock", { now: `${time}:00Z` });
      answers.push((await claimBonus(demo, player)).body);
    }
    const refused = { key: "bonus.alreadyClaimed", title: expect.stringContaining("12:00 AM MST") };
    expect(answers).toMatchObject([{ balances: { tokens: 50 } }, refused, refused, { balances: { tokens: 100 } }]);
    expect((await standing(player)).nextBonusAt).toBe(`${third}T07:00:00.000Z`);
  });
});
