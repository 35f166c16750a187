import { describe, expect, test } from "vitest";
import { addDays, DAY_MS, endOfMonth } from "#shared/rules/club-time.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

describe.each(ENGINES)("the catalogue on %s", (engine) => {
  const demo = demoForSuite(engine);
  const get = async (path) => (await demo.api(`GET ${path}`)).body;
  const ids = async (query) => (await get(`/games?size=100&${query}`)).items.map(({ id }) => id);
  const inDays = (days) => addDays(demo.club.today(), days);

  test.each([
    ["status=new", [1401, 1403, 504, 1409, 1412, 1407]],
    ["status=endingSoon,upcoming", [1413, 1410, 1406]],
    ["status=ended", [1414]],
    ["type=draw&sort=name", [202, 204, 203, 201]],
    ["type=instant&price=1000,3000&status=&sort=topPrize", [1411, 1402, 1414]],
    ["topPrize=500k&type=instant&sort=price", [1408, 1411]],
    ["tag=Animals&type=fastPlay", [502, 503]],
    ["q=MOON+coyoté", [1409]],
    ["q=tesoros+gold", [1402]],
    ["q=1405", [1405]],
    ["q=%25+nothing", []],
    ["featured=true", [202]],
    ["featured=false&type=draw", [204, 201, 203]],
  ])("%s finds %j", async (query, expected) => {
    expect(await ids(query)).toEqual(expected);
  });

  test("every sample game has text in both languages, prizes and art of its own", async () => {
    const games = await Promise.all((await ids("status=")).map((id) => get(`/games/${id}`)));
    expect(new Set(games.map((game) => game.imageUrl)).size).toBe(24);
    expect(games.filter((game) => !(game.description.es && game.howToPlay.es && game.prizes.length > 3))).toEqual([]);
    expect(games.find(({ id }) => id === 201).prizes[0].odds).toBe(7_059_052);
  });

  test("quick draw leaves the catalogue with its flag", async () => {
    await demo.withSettings({ "flags.QUICKDRAW_V1": false });
    expect(await ids("type=quickDraw")).toEqual([]);
    expect((await get("/game-filters")).types).toEqual(["instant", "fastPlay", "draw"]);
    expect((await get("/games/700")).key).toBe("game.unavailable");
    expect((await demo.send("GET", "/games/types/7")).status).toBe(404);
  });

  test("related games are on sale, most alike first, and an ended game offers no drawing", async () => {
    const related = (await get("/games/1409/related")).items.map(({ id }) => id);
    expect(related.slice(0, 2)).toEqual([1404, 1412]);
    expect(related.filter((id) => [1409, 1413, 1414, 201].includes(id))).toEqual([]);
    expect((await get("/games/1409/drawings")).total).toBe(4);
    expect((await get("/games/1414/drawings")).total).toBe(0);
  });

  test("results, their download and jackpots stop at the months that a game shows", async () => {
    const { resultsFrom } = await get("/games/202");
    expect(endOfMonth(resultsFrom, 12)).toBe(endOfMonth(demo.club.today()));
    const [{ all, shown }] = await demo.rows(
      "select count(*) as all, count(*) filter (where date >= $1) as shown from results where game_id = 202",
      [resultsFrom],
    );
    expect(shown).toBeLessThan(all);
    expect((await get("/games/202/results?from=2000-01-01")).total).toBe(shown);
    expect((await get("/games/202/results.csv")).trim().split("\n")).toHaveLength(shown + 1);
    await demo.importText("jackpots", `game,date,jackpot\n202,${addDays(resultsFrom, -1)},5`);
    expect((await get(`/games/202/jackpots?to=${addDays(resultsFrom, -1)}`)).total).toBe(0);
  });

  test("a file gives a game all of its fields, and again changes nothing", async () => {
    const file = `game,name,type,description,description in Spanish,tags,tags in Spanish,top prize,overall odds,external link,sales start,sales end,end
90,Nine,instant,**Hi**,Hola,"Red, Blue",Rojo;Azul,"$1,500,000",1 in 3.45,https://x.example/9,${inDays(-90)},${inDays(-1)},${inDays(9)}`;
    await demo.importText("games", file);
    expect(await demo.importText("games", file)).toEqual(["Imported games: 0 added, 0 updated, 1 unchanged."]);
    expect(await get("/games/90")).toMatchObject({
      description: { en: "**Hi**", es: "Hola" },
      tags: [
        { en: "Red", es: "Rojo" },
        { en: "Blue", es: "Azul" },
      ],
      topPrizeCents: 150_000_000,
      overallOdds: 3.45,
      externalUrl: "https://x.example/9",
      statuses: ["ended"],
      takesEntries: true,
    });
    await expect(demo.importText("games", file.replace("https:", "javascript:"))).rejects.toThrow(
      'column "external link"',
    );
    await expect(demo.importText("games", file.replace(";Azul", ""))).rejects.toThrow("there are 2 in English");
  });

  test("an inactive or far-off game is unavailable, and one is unlisted once its replacement is on sale", async () => {
    const save = (rows) => demo.importText("games", `game,name,type,active,start,replaces\n${rows}`);
    await save(`91,Zed,draw,no,,\n92,Zed,draw,,${inDays(32)},\n93,Zed,draw,,,\n94,Zed,draw,,${inDays(3)},93`);
    for (const path of ["91", "91/results", "91/results.csv", "92"])
      expect((await get(`/games/${path}`)).key).toBe("game.unavailable");
    expect(await ids("q=zed&status=")).toEqual([94, 93]);
    await save(`94,Zed,draw,,${inDays(0)},93`);
    expect(await ids("q=zed&status=")).toEqual([94]);
    expect((await get("/games/93")).replacedBy.id).toBe(94);
  });

  test("a prize file is a game's whole table, and a later one need only say what remains", async () => {
    await demo.importText("games", "game,name\n95,Prized");
    await demo.importText(
      "prizes",
      'game,prize,label,odds,total,remaining\n95,"$5,000",,"1:120,000",10,10\n95,,Free ticket,8,900,900',
    );
    expect(await demo.importText("prizes", "Game Number,Prize Amount,Unclaimed\n95,5000,7")).toEqual([
      "Imported prizes: 0 added, 1 updated, 0 unchanged.",
      "Game 95 loses 1 of its stored prizes, which the file does not list.",
    ]);
    await expect(demo.importText("prizes", "game,amount,remaining\n95,5000,11")).rejects.toThrow(
      "more than the total, 10",
    );
    await expect(demo.importText("prizes", "game,amount\n96,1")).rejects.toThrow(
      'Line 2, column "game": the club has no game 96',
    );
    expect(await get("/games/95")).toMatchObject({
      topPrizeCents: 500_000,
      prizes: [{ amountCents: 500_000, odds: 120_000, total: 10, remaining: 7 }],
    });
  });

  test("only the estimate for a coming draw is the jackpot, and a late one does not reopen a final amount", async () => {
    await demo.importText("games", "game,name,type,top prize,top prize type\n97,Rolling,draw,1000,progressive");
    const feed = (days, status, amountCents, token = demo.feedKey) =>
      demo.api("POST /games/97/jackpots", { token, body: { date: inDays(days), status, amountCents } });
    expect((await feed(0, "open", 1, null)).status).toBe(401);
    await feed(-1, "open", 200_000);
    expect(await get("/games/97")).toMatchObject({ topPrizeCents: 100_000, jackpot: null });
    await feed(0, "open", 300_000);
    expect(await get("/games/97")).toMatchObject({ topPrizeCents: 300_000, jackpot: { date: inDays(0) } });
    await feed(0, "payable", 310_000);
    await feed(0, "open", 300_000);
    expect((await get("/games/97")).jackpot).toBeNull();
    expect((await get("/games/97/jackpots?status=payable")).items).toMatchObject([{ amountCents: 310_000 }]);
  });

  test("the sample games go on drawing as the clock moves", async () => {
    const latest = async () => (await get("/games/201/results")).items[0].drawNumber;
    const before = await latest();
    await demo.moveClockBy(14 * DAY_MS);
    expect(await latest()).toBe(before + 4);
    expect((await get("/games/201")).jackpot.date >= demo.club.today()).toBe(true);
    expect((await get("/games/502")).jackpot.date).toBe(demo.club.today());
  });
});
