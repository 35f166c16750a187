import * as fc from "fast-check";
import { expect, test } from "vitest";
import { csvDownload } from "#server/platform/csv/download.ts";
import { addDays, DAY_MS } from "#shared/rules/club-time.ts";
import { drawingStatus } from "#shared/rules/drawing-status.ts";
import { gameStatuses } from "#shared/rules/game-status.ts";
import { pageButtons } from "#shared/rules/page-buttons.ts";
import { topPrizeBands } from "#shared/rules/top-prize-bands.ts";

const TODAY = "2027-03-01";

test.each([
  [null, null, ["active"]],
  [32, null, []],
  [31, null, ["upcoming"]],
  [1, null, ["upcoming"]],
  [0, null, ["new", "active"]],
  [-30, null, ["new", "active"]],
  [-31, 31, ["active"]],
  [-31, 30, ["endingSoon", "active"]],
  [-5, 0, ["endingSoon", "new", "active"]],
  [-5, -1, ["ended"]],
])("a game on sale from day %s to day %s is %j", (first, last, statuses) => {
  const day = (offset) => (offset === null ? null : addDays(TODAY, offset));
  expect(gameStatuses(TODAY, day(first), day(last))).toEqual(statuses);
});

test.each([
  [1, 40, "comingSoon"],
  [0, 40, "new"],
  [-31, 8, "active"],
  [-1, 7, "endingSoon"],
  [-9, 0, "completed"],
])("a drawing open from day %s to day %s is %s", (opens, closes, status) => {
  expect(drawingStatus(new Date(0), new Date(opens * DAY_MS), new Date(closes * DAY_MS))).toBe(status);
});

test.each([
  [4999.99, ["under5k"]],
  [5000, ["5k"]],
  [50_000, ["50k"]],
  [499_999, ["250k"]],
  [500_000, ["500k"]],
  [1_000_000, ["500k", "1m"]],
  [null, ["other"]],
])("a top prize of $%s is in %j", (dollars, bands) => {
  expect(topPrizeBands(dollars && Math.round(dollars * 100))).toEqual(bands);
});

test("page buttons are at most four real pages in a row, with the current one and its neighbours", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(), (pageCount, any) => {
      const page = any % pageCount;
      const all = Array.from({ length: pageCount }, (_, each) => each);
      const buttons = pageButtons(page, pageCount);
      expect(buttons).toHaveLength(Math.min(4, pageCount));
      expect(buttons).toEqual(all.slice(buttons[0], buttons[0] + 4));
      expect(buttons).toEqual(expect.arrayContaining(all.filter((each) => Math.abs(each - page) <= 1)));
    }),
  );
});

test("a download's text never runs as a formula, whichever separator a spreadsheet expects", async () => {
  const rows = [
    ["=1+1", "+1", "-1", "@SUM(A1)", -1],
    ['a "b", c', "a;=1", "two\nlines", "0012", null],
  ];
  const answer = csvDownload('a"b.csv', ["año"], [rows]);
  expect(answer.headers.get("content-disposition")).toBe('attachment; filename="a-b.csv"');
  expect(Buffer.from(await answer.bytes()).toString()).toBe(
    `\ufeffaño\r\n'=1+1,'+1,'-1,'@SUM(A1),-1\r\n"a ""b"", c","a;=1","two\nlines",0012,\r\n`,
  );
});
