import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { saveDrawSetup } from "#server/features/results/index.ts";
import { addDays } from "#shared/rules/club-time.ts";
import { root } from "../support/command.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const PUBLISHED = join(root, "../shared/data/results");
const hasPublished = existsSync(PUBLISHED);
const published = (name) => readFileSync(join(PUBLISHED, name), "utf8");
const TEXAS_COLUMNS = "skip,month,day,year,number,number,number,number,number,number";

const FIVE_AND_BONUS = { numbers: 5, max: 69, bonusMax: 26 };
const CLEAN = "Draw Date,Winning Numbers,Bonus\n2020-09-26,11 21 27 36 62,24\n2020-09-23,08 17 49 52 59,1\n";
const AS_READ = [
  { date: "2020-09-26", numbers: [11, 21, 27, 36, 62], bonus: 24 },
  { date: "2020-09-23", numbers: [8, 17, 49, 52, 59], bonus: 1 },
];

/** A row a day from 2010, for each `[draws, count, max]` in turn. The same on every run. */
function history(...eras) {
  let seed = 1;
  const random = (max) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (seed % max) + 1;
  };
  const draws = eras.flatMap(([length, count, max]) =>
    Array.from({ length }, () => {
      const numbers = new Set();
      while (numbers.size < count) numbers.add(random(max));
      return [...numbers].sort((first, second) => first - second).join(" ");
    }),
  );
  return ["Date,Numbers", ...draws.map((numbers, place) => `${addDays("2010-01-01", place)},${numbers}`)];
}

describe.each(ENGINES)("import results on %s", (engine) => {
  const demo = demoForSuite(engine);
  const newGame = async (rules = FIVE_AND_BONUS) =>
    String((await demo.sandbox("/games", { type: "draw", ...rules })).id);
  const load = (game, content, options) => demo.importText("results", content, { game, ...options });
  const dryRun = async (game, content, options) =>
    (await load(game, content, { dryRun: true, ...options }))
      .filter((line) => line[0] === "{")
      .map((line) => JSON.parse(line));
  const stored = async (game) => (await demo.api(`GET /games/${game}/results`)).body;

  test.each(
    Object.entries({
      "a bonus column": CLEAN,
      "the bonus last in the cell": "Date,Numbers\n09/26/2020,11 21 27 36 62 24\n09/23/2020,8 17 49 52 59 1",
      "the bonus in both places": "Date,Numbers,PB\n09/26/2020,11 21 27 36 62 24,24\n09/23/2020,8 17 49 52 59 1,1",
      "dashes and Power Play":
        "Date;Result;Powerball;Power Play\nSat 9/26/20;11-21-27-36-62;24;3X\nWed 9/23/20;8 - 17 - 49 - 52 - 59;01;N/A",
      "everything in one cell":
        'Date,Results\n"Saturday, Sep 26, 2020","11, 21, 27, 36, 62, Powerball: 24, Power Play: 3x"\n23-Sep-2020,8 17 49 52 59 + 1',
      "a column a ball":
        "Day,Draw Date,Ball 1,Ball 2,Ball 3,Ball 4,Ball 5,Cash Ball\nSat,2020-09-26,11,21,27,36,62,24\nWed,2020-09-23,8,17,49,52,59,1.0",
      "a date in three columns":
        "Game\tMonth\tDay\tYear\tNum1\tNum2\tNum3\tNum4\tNum5\tNum6\nX\t9\t26\t2020\t11\t21\t27\t36\t62\t24\nX\tSep\t23\t2020\t8\t17\t49\t52\t59\t1\nTotal\t18\t49\t4040\t19\t38\t76\t88\t121\t25",
      "one heading over the balls' columns":
        "Draw Date,Numbers Drawn,,,,,Red Ball\n09-26-2020,11,21,27,36,62,24\n09-23-2020,8,17,49,52,59,1",
      "balls counted in words":
        "Date,Ball One,Ball Two,Ball Three,Number Drawn 4,Number Drawn 5,Mega Millions Ball\n2020-09-26,11,21,27,36,62,24\n2020-09-23,8,17,49,52,59,1",
      "a database's midnights": CLEAN.replaceAll(/(-2\d),/g, "$1T00:00:00.000,").replace("Bonus", "Lucky Ball"),
      "titles, a cancelled draw and footers": `Past results, 2020\n\n${CLEAN}2020-09-19,No draw,\n${CLEAN.split("\n")[0]}\nTotal,2\nPrinted 1/2/2027, page 1 of 1`,
    }),
  )("a file with %s reads the same", async (_, content) => {
    const game = await newGame();
    expect(await dryRun(game, content)).toEqual(AS_READ);
    expect((await stored(game)).total).toBe(0);
  });

  test.each([
    ["59,1", "70,1", 'Line 3, column "Winning Numbers": 70 is outside the game\'s range of 1 to 69'],
    ["59,1", "52,1", 'Line 3, column "Winning Numbers": 52 is there twice'],
    [" 59,1", ",1", "The game draws 5 numbers, and there are 4"],
    ["59,1", "59,27", 'Line 3, column "Bonus": 27 is outside the bonus range'],
    ["59,1", "59,", "The game draws a bonus ball, and there is none"],
    ["08 17", "O8 17", '"O8 17 49 52 59" is not a list of numbers'],
    ["2020-09-23", "2020-09-31", 'Line 3, column "Draw Date": "2020-09-31" is not a date'],
    ["2020-09-26", "########", 'Line 2, column "Draw Date": "########" is not a date'],
    ["Bonus", "Sixth Pool", "name the columns with --columns"],
    ["2020-09-23", "", 'Line 3, column "Draw Date": is empty'],
    ["2020-09-23", "2920-09-23", "2920-09-23 is in the future"],
    ["2020-09-23", "09/02/2020", "could be 2020-09-02 or 2020-02-09"],
    ["2020-09-23", "2020-09-26", "the draw of 2020-09-26 is also on line 2 as 11 21 27 36 62, bonus 24"],
    ["08 17 49", "08,17,49", "Line 3: has 5 cells, and the header 3"],
    ["Winning Numbers", "Outcome", "no heading names the numbers"],
    ["Draw Date,Winning Numbers,Bonus\n", "", "--columns"],
  ])("with %s changed to %s, nothing is stored", async (from, to, message) => {
    const game = await newGame();
    await expect(load(game, CLEAN.replace(from, to))).rejects.toThrow(message);
    expect((await stored(game)).total).toBe(0);
  });

  test("--columns names the columns, and passes over a header and what lies past its end", async () => {
    const game = await newGame();
    const file = "When,1,2,3,4,5,6,Prize\n9/26/2020,11,21,27,36,62,24,$1\n9/23/2020,8,17,49,52,59,1,$2";
    const columns = "date,number,number,number,number,number,bonus";
    expect(await dryRun(game, file, { columns })).toEqual(AS_READ);
    const undated = file.replace("9/26/2020", "TBD");
    await expect(load(game, undated, { columns })).rejects.toThrow('"TBD" is not a date');
    await expect(load(game, file, { columns: "date,ball" })).rejects.toThrow('"ball" is not one of skip');
    await expect(load(game, file, { columns: "year,numbers" })).rejects.toThrow("does not name the date");
  });

  test("a Day/Eve column tells a day's two draws apart", async () => {
    const game = await newGame({ numbers: 3, max: 9 });
    await load(game, "Date,Day/Eve,Ball 1,Ball 2,Ball 3\n09/26/2020,D,0,0,7\n09/26/2020,E,1,0,1");
    expect((await stored(game)).items.map(({ numbers }) => numbers.join(""))).toEqual(["101", "007"]);
  });

  test("an import is safe to repeat, names what it skipped, and never changes stored numbers", async () => {
    const game = await newGame();
    expect(await load(game, `${CLEAN.replace("Bonus", "Bonus,Jackpot")}2020-09-19,,`)).toEqual([
      "Imported results: 2 added, 0 updated, 0 unchanged.",
      'Skipped columns: "Jackpot".',
      "Skipped rows with no numbers: line 4.",
    ]);
    expect(await load(game, CLEAN)).toEqual(["Imported results: 0 added, 0 updated, 2 unchanged."]);
    await expect(load(game, CLEAN.replace("62", "63"))).rejects.toThrow("is already stored as 11 21 27 36 62");
    expect((await stored(game)).items).toMatchObject(AS_READ);
  });

  test("it needs a draw game that has rules", async () => {
    await expect(load(undefined, CLEAN)).rejects.toThrow("--game");
    await expect(load("1401", CLEAN)).rejects.toThrow("no draw or quick-draw game 1401");
    await demo.importText("games", "game,name,type\n88,Bare,draw");
    await expect(load("88", CLEAN)).rejects.toThrow("import rules");
  });

  test.each(
    Object.entries({
      "a column for the time of day": "Date,Draw,Numbers\n1/15/2020,Midday,0-4-7\n1/15/2020,Evening,3-3-0",
      "the time of day after the date": "Date,Numbers\n1/15/2020 Midday,047\n1/15/2020 (Eve),330",
      "both draws in one row": "Draw Date,Midday Daily #,Midday Daily Sum,Evening Daily #\n1/15/2020,047,11,330",
      "clock times": "Date,Time,N1,N2,N3\n1/15/2020,12:29 PM,0,4,7\n1/15/2020,18:59,3,3,0",
      "another zone": "Date,Numbers\n1/15/2020 2:29 PM ET,0 4 7\n2020-01-16T01:59:00Z,3 3 0",
    }),
  )("a digit game's two draws a day are told apart by %s", async (_, content) => {
    const game = await newGame({ numbers: 3, max: 9 });
    const schedule = ["12:29", "18:59"].map((time) => ({ weekdays: [3], first: time, last: time, everyMinutes: 1440 }));
    await saveDrawSetup(demo.club, Number(game), { schedule });
    await load(game, content);
    expect((await stored(game)).items).toMatchObject([
      { date: "2020-01-15", drawnAt: "2020-01-16T01:59:00.000Z", numbers: [3, 3, 0] },
      { date: "2020-01-15", drawnAt: "2020-01-15T19:29:00.000Z", numbers: [0, 4, 7] },
    ]);
  });

  test("earlier ranges and counts are read from the draws, and a typo among them is still caught", async () => {
    const game = await newGame({ numbers: 5, max: 40 });
    const rows = history([150, 6, 49], [150, 5, 55], [150, 5, 40]);
    const withRow = (line, numbers) => rows.with(line - 1, `${rows[line - 1].slice(0, 11)}${numbers}`).join("\n");
    for (const [line, numbers] of [
      [2, "1 2 3 4 5 94"],
      [70, "1 2 3 4 5"],
      [220, "1 2 3 4 65"],
      [230, "1 2 3 4 4"],
      [400, "1 2 3 4 45"],
      [451, "1 2 3 4 41"],
    ]) {
      await expect(load(game, withRow(line, numbers))).rejects.toThrow(new RegExp(`^Line ${line},[^\n]*\nNothing`));
    }
    await expect(load(game, rows.slice(0, 300).join("\n"))).rejects.toThrow("import rules");
    expect(await load(game, rows.join("\n"))).toEqual([
      "Imported results: 450 added, 0 updated, 0 unchanged.",
      "From 2010-01-01 to 2010-05-30, 150 draws follow earlier rules: 6 from 1 to 49.",
      expect.stringMatching(/^From 2010-05-31 to 2010-10-2\d, 1\d\d draws follow earlier rules: 5 from 1 to 55\.$/),
      expect.stringContaining("may be a few draws off"),
    ]);
  });

  test("rules that were given a first day are never second-guessed", async () => {
    const game = await newGame({ numbers: 5, max: 40 });
    const rules = (max) => `game,from,numbers,highest\n${game},2010-01-01,5,${max}\n${game},2010-04-11,5,40`;
    const file = history([100, 5, 55], [100, 5, 40]).join("\n");
    expect(await demo.importText("rules", rules(50))).toEqual(["Imported rules: 2 added, 0 updated, 0 unchanged."]);
    await expect(load(game, file)).rejects.toThrow("outside the game's range of 1 to 50");
    expect(await demo.importText("rules", rules(55))).toEqual(["Imported rules: 0 added, 1 updated, 1 unchanged."]);
    expect(await load(game, file)).toEqual(["Imported results: 200 added, 0 updated, 0 unchanged."]);
    await expect(demo.importText("rules", rules(4))).rejects.toThrow('Line 2, column "highest": The range has too few');
  });

  test.each(["en", "es"])("a download in %s imports again unchanged, across its batches", async (lang) => {
    const game = await newGame({ numbers: 5, max: 40 });
    const rows = history([2101, 5, 40]).slice(1);
    const file = rows.map(
      (row, place) => `${place},${addDays("2010-01-01", place / 3)},${8 + (place % 3)}:00,${row.slice(11)}`,
    );
    await load(game, file.join("\n"), { columns: "drawNumber,date,time,numbers" });
    const { body } = await demo.api(`GET /games/${game}/results.csv?lang=${lang}`);
    expect((await load(game, body))[0]).toBe("Imported results: 0 added, 0 updated, 2,101 unchanged.");
  });

  describe.skipIf(!hasPublished)("published files (skipped where ../shared/data is absent)", () => {
    const files = hasPublished ? JSON.parse(published("expected.json")).files : {};
    const todaysGame = ({ shape }) =>
      newGame({ numbers: shape.numbersDrawn, max: shape.range[1], bonusMax: shape.bonusRange?.[1] });

    const unlikeTheirEra = (rows, eras) =>
      rows
        .filter(({ date, numbers, bonus }) => {
          const era = eras.find(({ from, to }) => date >= from && date <= to);
          return numbers.length !== era.numbersDrawn || !bonus !== !era.bonusRange;
        })
        .map(({ date }) => date);

    test("with dated rules, every Texas draw has the shape of its era", async () => {
      const expected = files["tx-lotto-texas.csv"];
      const game = await todaysGame(expected);
      const rules = expected.eras.map((era) => [game, era.from, era.numbersDrawn, era.range[1], era.bonusRange?.[1]]);
      await demo.importText("rules", ["game,from,numbers,highest,bonus highest", ...rules].join("\n"));
      const rows = await dryRun(game, published("tx-lotto-texas.csv"), { columns: TEXAS_COLUMNS });
      expect([rows.length, unlikeTheirEra(rows, expected.eras)]).toEqual([expected.rows, []]);
    });

    test.each(Object.entries(files))("%s imports whole under today's rules alone", async (name, expected) => {
      const game = await todaysGame(expected);
      const options = { columns: name.startsWith("tx") ? TEXAS_COLUMNS : undefined };
      const rows = await dryRun(game, published(name), options);
      expect(rows).toEqual(expect.arrayContaining(expected.checked));
      // The draw before Texas began its unmarked bonus ball could have come from either set of rules.
      expect(unlikeTheirEra(rows, expected.eras)).toEqual(name.startsWith("tx") ? ["2003-05-03"] : []);
      await load(game, published(name), options);
      expect((await stored(game)).total).toBe(expected.rows);
    });

    test.each([
      ["ny-powerball.csv", "ny-mega-millions.csv"],
      ["ny-mega-millions.csv", "ny-powerball.csv"],
      ["ny-pick-10.csv", "ny-powerball.csv"],
    ])("%s is refused by the game of %s", async (name, other) => {
      await expect(load(await todaysGame(files[other]), published(name))).rejects.toThrow("Nothing was imported");
    });
  });
});
