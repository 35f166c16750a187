import { describe, expect, test } from "vitest";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const HEADER = "game number,ticket number,validation number,price,expiry";
const CLEAN = `${HEADER}\n1401,0001000123001,042,5.00,2099-01-31\n1402,0002000123002,007,2.50,\n`;
const AS_READ = [
  {
    game: 1401,
    kind: "scratch",
    code: "0001000123001",
    validationCode: "042",
    priceCents: 500,
    expiresOn: "2099-01-31",
    set: null,
  },
  {
    game: 1402,
    kind: "scratch",
    code: "0002000123002",
    validationCode: "007",
    priceCents: 250,
    expiresOn: null,
    set: null,
  },
];

describe.each(ENGINES)("imports on %s", (engine) => {
  const demo = demoForSuite(engine);
  const dryRun = async (content, options) =>
    (await demo.importText("tickets", content, { dryRun: true, ...options }))
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));
  const ticketCount = async () => (await demo.rows("select count(*) from tickets"))[0].count;

  test.each(
    Object.entries({
      clean: CLEAN,
      "a byte order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
      "UTF-16 with tabs": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
      "semicolons and decimal commas": CLEAN.replaceAll(",", ";").replaceAll(".", ","),
      "a title, empty rows and no last line break": `Tickets, January\n\n${CLEAN.replace("\n1402", "\n,,,,\n\n1402").trim()}`,
      "other headings": CLEAN.replace(HEADER, "GAME_NO,Ticket #,validationCode,Price ($),Expiration Date"),
      "quotes, padding and dashes": CLEAN.replace("0001000123001,042", ' "0001-000123-001", 042 '),
      "a spreadsheet's guards": CLEAN.replace("0001000123001,042", `="0001000123001",'042`),
      "dollar signs and N/A": CLEAN.replace("5.00", "$5").replace("2.50,", "$2.5,N/A"),
      "a United States date": CLEAN.replace("2099-01-31", "1/31/2099 12:00:00 AM"),
      "a day-first date": CLEAN.replace("2099-01-31", "31.01.2099"),
      "a date in words": CLEAN.replace("2099-01-31", '"Saturday, January 31st, 2099"'),
      "two files joined": CLEAN.replace("\n1402", `\n${HEADER}\n1402`),
    }),
  )("a file with %s reads the same", async (_, content) => {
    expect(await dryRun(content)).toEqual(AS_READ);
  });

  test.each([
    ["0002000123002", "1.23457E+12", 'Line 3, column "ticket number": "1.23457E+12" is scientific notation'],
    [
      "0002000123002",
      "2000123002",
      'Line 3, column "ticket number": has 10 characters, and this game\'s scratch tickets have at least 13. If a spreadsheet has dropped leading zeros',
    ],
    [",007,", ",7,", 'Line 3, column "validation number": has 1 character'],
    [",007,", ",,", 'Line 3, column "validation number": is empty'],
    ["1402,", "77,", 'Line 3, column "game number": the club has no game 77'],
    ["2.50", "-2", 'Line 3, column "price": "-2" is not an amount'],
    ["2.50", "1.000", 'Line 3, column "price": "1.000" could be dollars or thousands'],
    ["2.50,", "2,50,,x", "Line 3: has 7 cells, and the header 5"],
    ["2099-01-31", "2099-02-30", 'Line 2, column "expiry": "2099-02-30" is not a date'],
    ["2099-01-31", "01/02/2099", 'Line 2, column "expiry": "01/02/2099" could be 2099-01-02 or 2099-02-01'],
    ["0002000123002", "0001000123001", 'Line 3, column "game number": the same ticket number comes earlier'],
    ["1402,", '"1402,', "Line 3: a quotation mark opens here and never closes"],
    ["ticket number", "serial", 'Line 1, column "ticket number": the header has no such column'],
    ["expiry", "Ticket", 'Line 1, column "Ticket": means the same as the earlier column'],
    [CLEAN, "", "Line 1: the file is empty"],
  ])("with %s changed to %s, nothing is stored", async (from, to, message) => {
    const before = await ticketCount();
    await expect(demo.importText("tickets", CLEAN.replace(from, to))).rejects.toThrow(message);
    expect(await ticketCount()).toBe(before);
  });

  test("an ambiguous date is settled by the option, or by another date in the file", async () => {
    const ambiguous = CLEAN.replace("2099-01-31", "01/02/2099");
    expect((await dryRun(ambiguous, { dates: "dmy" }))[0].expiresOn).toBe("2099-02-01");
    expect((await dryRun(ambiguous.replace("2.50,", "2.50,12/31/2099")))[0].expiresOn).toBe("2099-01-02");
    await expect(dryRun(ambiguous.replace("2.50,", "2.50,31/12/2099"))).rejects.toThrow("--dates dmy");
  });

  test("lines are counted past titles, empty rows and cells that hold line breaks", async () => {
    const content = `Title\r\n\r\ngame,ticket,validation,price,note\r\n1401,0001000123001,042,5,"two\r\nlines"\r\n1401,1,042,5,\r\n`;
    await expect(dryRun(content)).rejects.toThrow(/^Line 6,/);
  });

  test("an import is safe to repeat, stores no number, and corrects only when told to", async () => {
    expect(await demo.importText("tickets", CLEAN.replace("expiry", "expiry,store"))).toEqual([
      "Imported tickets: 2 added, 0 updated, 0 unchanged.",
      'Skipped columns: "store".',
    ]);
    expect(await demo.importText("tickets", CLEAN)).toEqual(["Imported tickets: 0 added, 0 updated, 2 unchanged."]);
    expect(JSON.stringify(await demo.rows("select * from tickets"))).not.toContain("0001000123001");

    const repriced = CLEAN.replace("2.50", "3");
    await expect(demo.importText("tickets", repriced)).rejects.toThrow(
      'Line 3, column "price": this ticket is already stored',
    );
    expect(await demo.importText("tickets", repriced, { replace: true })).toEqual([
      "Imported tickets: 0 added, 1 updated, 1 unchanged.",
    ]);
    expect((await demo.enter(await demo.player(), AS_READ[1])).body.points).toBe(30);
    await expect(demo.importText("tickets", CLEAN, { replace: true })).rejects.toThrow(
      "a player has entered this ticket",
    );
  });

  test("a fault on the last of many lines stores none of them, and leaves no staging table", async () => {
    const before = await ticketCount();
    const rows = Array.from({ length: 20_000 }, (_, serial) => `1401,5${String(serial).padStart(12, "0")},001,5,`);
    await expect(demo.importText("tickets", [HEADER, ...rows, "1401,oops,001,5,"].join("\n"))).rejects.toThrow(
      "Line 20002,",
    );
    expect(await ticketCount()).toBe(before);
    expect(await demo.rows("select from pg_tables where schemaname = 'staging'")).toEqual([]);
  });

  test("games are added and updated, and a column that the file lacks is left alone", async () => {
    const file = "Game Number;Name;Type;Price\n0077;Piñata, Too;Fast Play;2\n1401;Cactus Cash II;scratcher;5\n";
    expect(await demo.importText("games", file)).toEqual(["Imported games: 1 added, 1 updated, 0 unchanged."]);
    expect(await demo.importText("games", file)).toEqual(["Imported games: 0 added, 0 updated, 2 unchanged."]);
    expect((await demo.api("GET /games?size=100")).body.items).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ id: 77, name: { en: "Piñata, Too" }, type: "fastPlay", priceCents: 200 }),
        expect.objectContaining({ id: 1401, name: { en: "Cactus Cash II" }, imageUrl: "/demo/art/games/1401.svg" }),
      ]),
    );
    await expect(demo.importText("games", Buffer.from(file, "latin1"))).rejects.toThrow(
      /Line 2, column "Name": .* is not UTF-8/,
    );
  });
});
