import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browserForSuite, expectAccessible, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { openConsole, signInAsStaff } from "../support/staff.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("marketing narrows a report to one game and three days, reads its table and downloads it", async () => {
  const name = "<img src=x onerror=alert(1)>";
  await demo.rows("update games set name = $1 where id = 1401", [{ en: name }]);
  const page = await visit();
  const marketing = await signInAsStaff(page, demo, "marketing");
  await openConsole(page, demo, "/staff/reports?report=arcade");
  await textOf(page.getByRole("row", { name: "Biscuit Digs" })).toContain("90.0%");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Tickets by game" }).click();
  await page.getByRole("rowheader", { name }).waitFor();
  await page.getByLabel("Game", { exact: true }).selectOption("1401");
  await page.getByLabel("Range").selectOption("Chosen dates");
  await page.getByLabel("From", { exact: true }).fill("2001-01-01");
  await page.getByText("A report covers at most 731 days").waitFor();
  const { from, totals } = (await demo.api("GET /staff/reports/games?last=3&subject=1401", marketing)).body;
  await page.getByLabel("From", { exact: true }).fill(from);
  await textOf(page.locator(".stat").first()).toBe(`Tickets ${totals.tickets}`);
  await page.getByText("Show as a table").click();
  expect(await page.getByRole("region", { name: "by day" }).getByRole("rowheader").count()).toBe(3);
  await expectAccessible(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "CSV: Tickets entered" }).click();
  const lines = readFileSync(await (await downloading).path(), "utf8")
    .trim()
    .split("\n");
  expect(lines.slice(1).reduce((sum, line) => sum + Number(line.split(",")[1]), 0)).toBe(totals.tickets);
});
