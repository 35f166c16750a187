import { expect, test } from "vitest";
import { widgets } from "../../scripts/build/widgets.mjs";
import { ALL_WIDGETS, expectWorking, markupOf } from "../support/all-widgets.ts";
import { browserForSuite, hostPage, signInThroughWindow } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();
const scoped = widgets.map(({ element }) => element).filter(({ scope }) => scope);

test.each(scoped)("$tag works alone with the $scope scope, which opens no other widget", async ({ tag, scope }) => {
  const page = await visit();
  const refused = [];
  page.on("response", (response) => response.status() === 403 && refused.push(response.url()));
  await page.goto(await hostPage(demo, markupOf(tag), { scopes: [scope] }));
  await signInThroughWindow(page, page.getByRole("button", { name: "Sign in", exact: true }), await demo.player());
  await page.getByRole("button", { name: "Sign out", includeHidden: true }).waitFor({ state: "attached" });
  await expectWorking(page, [tag]);

  await page.locator("main").evaluate((main, markup) => main.insertAdjacentHTML("beforeend", markup), ALL_WIDGETS);
  await expect.poll(() => page.getByText("not allowed to show this").count()).toBe(scoped.length - 1);
  await expectWorking(page, [tag, "players-club-quick-draw"]);
  expect(refused).toEqual([]);
});
