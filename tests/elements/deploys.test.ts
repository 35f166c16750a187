import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keepBuild } from "#server/pages/earlier-builds.ts";
import { distPath } from "#server/platform/package-files.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { ALL_WIDGETS, EVERY_SCOPE, expectWorking, markupOf, TAGS } from "../support/all-widgets.ts";
import { browserForSuite, hostPage, textOf } from "../support/browser.ts";
import { scratchFolder } from "../support/databases.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const embedFile = (path) => fetch(`${demo.origin}/embed/v1/${path}`);
const ENTRY = "players-club-ticket-entry";

test("widgets whose code cannot be had say so in their place and language, and appear once it can", async () => {
  const page = await visit();
  await page.clock.install();
  await page.route("**/chunks*{,/*}", (route) => route.abort());
  await page.goto(await hostPage(demo, `${ALL_WIDGETS}<p lang="es">${markupOf(ENTRY)}</p>`, EVERY_SCOPE));
  await expect
    .poll(() => page.getByRole("alert").allInnerTexts())
    .toEqual([...TAGS.map(() => "We can't reach the club right now."), "No podemos conectar con el club."]);
  await page.unrouteAll();
  await page.clock.fastForward(10_000);
  await expectWorking(page);
});

test("a widget that fails on an answer throws nothing into its host, and starts again", async () => {
  const page = await visit();
  await page.clock.install();
  await page.route("**/board", (route) =>
    route.fulfill({ json: { results: [] }, headers: { "access-control-allow-origin": "*" } }),
  );
  await page.goto(await hostPage(demo, markupOf("players-club-quick-draw")));
  await textOf(page.getByRole("alert")).toContain("can't reach the club");
  await page.unrouteAll();
  await page.clock.fastForward(10_000);
  await expectWorking(page, ["players-club-quick-draw"]);
});

test("a page whose build has gone altogether changes to the new one, and keeps what was typed", async () => {
  const page = await visit();
  let isDeployed = false;
  // The earlier build is this one under other names, and so runs as a second copy of everything.
  await page.route("**/loader.js", async (route) => {
    const chunks = Object.values(await (await embedFile("chunks.json")).json()).flat();
    const loader = await (await embedFile("loader.js")).text();
    const body = loader.replace(new RegExp(`"(${chunks.join("|")})"`, "g"), '"earlier/$1"');
    await route.fulfill({ body, contentType: "text/javascript" });
  });
  await page.route("**/earlier/*", async (route) => {
    if (isDeployed) return route.continue();
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("earlier/", "") }) });
  });
  await page.goto(await hostPage(demo, markupOf(ENTRY) + markupOf("players-club-points-strip")));
  await page.getByLabel("Ticket number").fill("14010");
  const earlier = await page.locator("[data-root]").elementHandles();

  isDeployed = true;
  const help = page.getByRole("button", { name: "Find the numbers" });
  await help.click();
  for (const root of earlier) await root.waitForElementState("hidden");
  await expect.poll(() => page.getByLabel("Ticket number").inputValue()).toBe("1401-0");
  await help.click();
  await page.getByRole("dialog").waitFor();

  // A loader that was cached before the deploy.
  await page.reload();
  await expectWorking(page, [ENTRY]);
});

test("the loader is cached briefly and chunks for ever, and an earlier build's are served for 90 days", async () => {
  const [[chunk]] = Object.values(await (await embedFile("chunks.json")).json());
  expect((await embedFile("loader.js")).headers.get("cache-control")).toBe("public, max-age=300");
  const current = await embedFile(`chunks/${chunk}.js`);
  expect(current.headers.get("cache-control")).toContain("immutable");

  const earlier = scratchFolder();
  const code = `${readFileSync(distPath(`public/embed/v1/chunks/${chunk}.js`))}// earlier`;
  cpSync(distPath(`public/embed/v1/chunks/${chunk}.js`), join(earlier, `embed/v1/chunks/${chunk}.js`));
  writeFileSync(join(earlier, "embed/v1/chunks/earlier.js"), code);
  await keepBuild(demo.club, earlier);
  await keepBuild(demo.club, distPath("public"));

  await demo.moveClockBy(89 * DAY_MS);
  const kept = await embedFile("chunks/earlier.js");
  expect(await kept.text()).toBe(code);
  for (const name of ["content-type", "cache-control", "access-control-allow-origin"]) {
    expect(kept.headers.get(name)).toBe(current.headers.get(name));
  }

  await demo.moveClockBy(2 * DAY_MS);
  const gone = await embedFile("chunks/earlier.js");
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, "no-store"]);
  expect(await demo.rows("select path from build_files where path like $1", [`%/${chunk}.js`])).toHaveLength(1);
});
