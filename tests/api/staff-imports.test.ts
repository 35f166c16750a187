import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { dropLapsedImports } from "#server/features/imports/index.ts";
import { fieldsOf } from "#server/features/imports/read-layout.ts";
import { columnWords } from "#shared/i18n/staff/import-words.ts";
import { commonWords, findWords } from "#shared/i18n/staff/words.ts";
import { IMPORT_KINDS, PART_BYTES } from "#shared/rules/import-kinds.ts";
import { root } from "../support/command.ts";
import { ENGINES } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";
import { importsOf, ticketFile, ticketNumber } from "../support/imports.ts";
import { box } from "../support/location.ts";

const sample = (kind) => readFileSync(`${root}demo/samples/${kind}.csv`);
const hasWords = (kind, key) => findWords([columnWords.fields, commonWords.fields], `${kind}.${key}`)?.es;

test.each(IMPORT_KINDS)("every column of %s has a name in both languages", (kind) => {
  expect(fieldsOf(kind).filter(({ key }) => !hasWords(kind, key))).toEqual([]);
});

describe.each(ENGINES)("imports from the console on %s", (engine) => {
  const demo = demoForSuite(engine);
  let admin;
  const count = async (table) => (await demo.rows(`select count(*)::int from ${table}`))[0].count;
  const partsOf = (id) => count(`transit.import_parts where import_id = ${id}`);
  beforeAll(async () => {
    admin = importsOf(demo, await demo.staff("admin"));
  });

  test("every kind is checked, previewed and stored as the command would store it", async () => {
    await demo.importText("games", "game number,name,type\n205,Sample Four,draw\n");
    const files = { region: JSON.stringify({ type: "Polygon", coordinates: [box(-115, 31, -109, 37)] }) };
    files.jackpots = "game number,date,jackpot\n205,2026-06-30,$50000\n";
    files.codes = "code,points\nAUTUMN,25\n";
    for (const kind of IMPORT_KINDS) {
      const [content, choices] = [files[kind] ?? sample(kind), kind === "results" ? { gameId: 205 } : {}];
      const id = await admin.upload(kind, content);
      const checked = await admin.check(id, choices);
      expect(checked, kind).toMatchObject({ state: "checked", faults: [] });
      expect(
        Object.keys(checked.preview[0]).filter((key) => !hasWords(kind, key)),
        kind,
      ).toEqual([]);

      const { added, updated, unchanged } = checked;
      expect(added + updated, kind).toBeGreaterThan(0);
      expect(await admin.run(id, choices), kind).toMatchObject({ state: "imported", added, updated, unchanged });
      expect(await partsOf(id)).toBe(0);
      expect((await demo.importText(kind, content, { game: "205" }))[0]).toContain("0 added, 0 updated");
    }
  });

  test("columns under unknown headings, or under none, are read as they are mapped", async () => {
    const rows = [1, 2].map((serial) => `5;${ticketNumber(1401, 700 + serial)};x;007;1401`).join("\n");
    const columns = ["priceCents", "code", null, "validationCode", "game"];
    const headed = await admin.upload("tickets", `Nightly file\nprice;serie;nota;pin;juego\n${rows}`);
    const { suggested } = await admin.call(`GET /staff/imports/${headed}/layout`);
    expect(suggested).toEqual({ headerLine: 2, columns: ["priceCents", null, null, null, null] });
    const checked = await admin.check(headed, { mapping: { headerLine: 2, columns } });
    expect(checked).toMatchObject({ added: 2, skippedColumns: ["nota"] });
    expect(checked.preview[0]).toMatchObject({ code: "1401000000701", validationCode: "007", priceCents: 500 });

    const bare = await admin.upload("tickets", rows);
    expect((await admin.call(`GET /staff/imports/${bare}/layout`)).suggested).toBe(null);
    for (const [mapping, cause] of [
      [{ headerLine: 0, columns: columns.with(2, "code") }, "Means the same as"],
      [{ headerLine: 0, columns: columns.with(2, "constructor") }, "is not one of"],
      [{ headerLine: 0, columns: columns.with(0, null) }, "no such column"],
      [{ headerLine: 9, columns }, "not a header"],
    ]) {
      expect((await admin.run(bare, { mapping })).faults[0].cause).toContain(cause);
    }
    expect(await admin.run(bare, { mapping: { headerLine: 0, columns } })).toMatchObject({ added: 2 });
  });

  test("a fault on the last line of a file of several parts stores nothing, and is named in either language", async () => {
    const before = await count("tickets");
    const good = ticketFile(1401, 1000, 5000).replaceAll("\n", `,${"x".repeat(2200)}\n`);
    const id = await admin.upload("tickets", `${good}1401,1401000009999,042,free\n`);
    expect(await partsOf(id)).toBe(2);
    const { state, faults } = await admin.run(id);
    expect([state, faults]).toEqual([
      "failed",
      [{ line: 1002, column: "price", cause: expect.stringContaining("not an amount") }],
    ]);
    const inSpanish = await admin.call(`GET /staff/imports/${id}/report`, undefined, { "accept-language": "es" });
    expect(inSpanish.faults[0].cause).toBe('"free" no es un monto en dólares, como 5 o 2.50.');

    // As when the database has crashed, and emptied its unlogged tables.
    await demo.rows("delete from transit.import_parts where import_id = $1 and place = 1", [id]);
    expect((await admin.run(id)).faults[0].cause).toContain("Upload it again");
    expect(await count("tickets")).toBe(before);
  });

  test("a doubtful date asks for the console's own choice, and a workbook is named as one", async () => {
    const id = await admin.upload("codes", "code,points,expiry\nSPRING,5,01/02/2099\n");
    expect((await admin.check(id)).faults[0].cause).toMatch(/could be .* Choose the order of dates/);
    expect((await admin.check(id, { dates: "dmy" })).preview[0].expiresOn).toBe("2099-02-01");
    const workbook = await admin.upload("codes", "PK\u0003\u0004sheet");
    expect((await admin.call(`GET /staff/imports/${workbook}/layout`)).faults[0].cause).toContain("workbook");
  });

  test("a file is encrypted, open only to whoever sent it, and deleted when it lapses", async () => {
    const id = await admin.upload(
      "players",
      "email,first name,last name,dob\nhush@saguaro.example,Hush,Sample,1980-05-25\n",
    );
    expect((await admin.check(id)).preview[0].email).toBe("hush@saguaro.example");
    const held = await demo.rows(
      "select t::text from imports t union all select t::text from transit.import_parts t union all select t::text from audit_log t",
    );
    expect(JSON.stringify(held)).not.toMatch(/hush@/i);

    const colleague = importsOf(demo, await demo.staff("admin"));
    for (const call of ["GET /staff/imports/#/layout", "GET /staff/imports/#/report", "DELETE /staff/imports/#/file"]) {
      expect((await colleague.call(call.replace("#", id))).key).toBe("request.notFound");
    }
    expect((await colleague.run(id)).key).toBe("request.notFound");

    await dropLapsedImports(demo.club);
    expect(await partsOf(id)).toBe(1);
    await demo.moveClockBy(2 * 3_600_000 + 1000);
    await dropLapsedImports(demo.club);
    expect([await count("transit.import_parts"), await count("imports where sealed_report is not null")]).toEqual([
      0, 0,
    ]);
    expect((await admin.run(id)).key).toBe("import.noFile");
  });

  test("a role imports only its own kinds, and a file runs only when it is whole", async () => {
    const marketing = importsOf(demo, await demo.staff("marketing"));
    const begin = (kind) => marketing.call("POST /staff/imports", { kind, fileName: "a.csv", bytes: PART_BYTES + 3 });
    expect((await begin("players")).key).toBe("auth.forbidden");
    const { id } = await begin("codes");
    const statuses = [];
    for (const [place, part] of [
      [1, "ab"],
      [2, "abc"],
      [1, "abc"],
      [1, "abc"],
    ]) {
      statuses.push((await marketing.sendPart(id, place, part)).status);
    }
    expect(statuses).toEqual([400, 404, 204, 204]);
    expect((await marketing.run(id)).key).toBe("import.noFile");
  });

  test("a run that is under way is not started twice, and one whose node has died can be started again", async () => {
    const id = await admin.upload("tickets", ticketFile(1401, 3, 90_000));
    const lastHeard = (at) =>
      demo.rows("update imports set state = 'importing', alive_at = $2 where id = $1", [id, at]);
    await lastHeard(new Date());
    expect((await admin.run(id)).key).toBe("import.running");
    await lastHeard(new Date(Date.now() - 3_600_000));
    expect((await admin.call(`GET /staff/imports/${id}`)).state).toBe("failed");
    expect((await admin.call(`GET /staff/imports/${id}/report`)).faults[0].cause).toContain("safe to run it again");
    expect(await admin.run(id)).toMatchObject({ state: "imported", added: 3 });
  });
});
