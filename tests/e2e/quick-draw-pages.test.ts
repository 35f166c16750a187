import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { saveDrawSetup } from "#server/features/results/index.ts";
import { HOUR_MS } from "#shared/rules/club-time.ts";
import { browserForSuite, DESKTOP, expectAccessible, hostPage, textOf } from "../support/browser.ts";
import { root } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { ballsOf, newQuickDraw, startProxy } from "../support/quick-draw.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("a television that cannot run the widget shows the board, refreshes it, and says when it cannot", async () => {
  const game = await newQuickDraw(demo);
  await game.post(1);
  const proxy = await startProxy(demo);
  onTestFinished(proxy.close);
  const page = await visit({ viewport: DESKTOP });
  await page.clock.install();
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${proxy.origin}/tv/${game.id}`);
  expect(await page.locator("[part=ball]:visible").count()).toBe(20);

  proxy.set("504");
  await game.post(2);
  await page.clock.runFor(15_000);
  await page.getByText("Not live").waitFor();
  proxy.set("pass");
  await page.clock.runFor(15_000);
  await textOf(page.locator(".drawn")).toContain("Latest draw #2");
  await page.getByText("Not live").waitFor({ state: "hidden" });
});

test("with scripts off, the board is there and the page refreshes itself", async () => {
  const page = await visit({ viewport: DESKTOP, javaScriptEnabled: false });
  await page.goto(`${demo.origin}/tv`);
  expect(await page.locator(".cell:visible").count()).toBe(80);
  expect(await page.locator("meta[http-equiv=refresh]").getAttribute("content")).toBe("15");
});

test("what an old television is given needs nothing that Chromium 68 lacks", () => {
  const read = (path) => readFileSync(root + path, "utf8").replace(/\/\*.*?\*\//gs, "");
  const css = read("widgets/quick-draw/stage.css") + read("site/styles/television.css");
  for (const [code, loader] of [
    [css, "css"],
    [read("site/scripts/television-refresh.js"), "js"],
  ]) {
    expect(transformSync(code, { loader, target: "chrome68" }).code).toBe(transformSync(code, { loader }).code);
  }
  const later =
    /light-dark|color-mix|clamp\(|\b(min|max)\(|\dcq|\d[dsl]v[hw]|@container|:(is|has|where)\(|\s(aspect-ratio|inset|(margin|padding)-(inline|block)):/;
  expect(css).not.toMatch(later);
  expect(css.split("}").filter((rule) => /display: flex/.test(rule) && /gap:/.test(rule))).toEqual([]);
});

test("a television stays awake, goes live, and reloads after a deploy but not before", async () => {
  const page = await visit({ viewport: DESKTOP });
  await page.clock.install();
  await page.addInitScript(() => {
    navigator.wakeLock.request = async (type) => Object.assign(window, { lock: type });
  });
  await page.goto(`${demo.origin}/tv`);
  await textOf(page.locator("[part=status]")).toBe("Live");
  expect(await page.evaluate(() => window.lock)).toBe("screen");

  let loads = 0;
  page.on("load", () => loads++);
  await Promise.all([
    page.waitForResponse("**/tv").then((answer) => answer.finished()),
    page.clock.fastForward("06:00"),
  ]);
  await expect.poll(() => page.clock.runFor(500).then(() => page.locator("[part=status]").innerText())).toBe("Live");
  expect(loads).toBe(0);

  const { body } = await demo.send("GET", "/tv");
  const deployed = { contentType: "text/html", body: body.replace('src="/assets/', 'src="/assets/next-') };
  await page.route("**/tv", (route) => route.fulfill(deployed), { times: 1 });
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward("06:00")]);
});

test("outside a game's hours, a television shows when the next draw is", async () => {
  const game = await newQuickDraw(demo);
  await game.post(1);
  const opensAt = new Date(Math.ceil(Date.now() / HOUR_MS + 5) * HOUR_MS);
  const time = (locale, timeStyle) => opensAt.toLocaleTimeString(locale, { timeZone: "America/Phoenix", timeStyle });
  const first = time("en-GB", "short");
  const schedule = [{ weekdays: [0, 1, 2, 3, 4, 5, 6], first, last: first, everyMinutes: 4 }];
  await saveDrawSetup(demo.club, game.id, { schedule });
  const page = await visit({ viewport: DESKTOP });
  await page.goto(`${demo.origin}/tv?game=${game.id}`);
  await textOf(page.locator("[part=status]")).toBe("Live");
  await textOf(page.locator("[part=countdown]")).toContain(time("en-US", "short").replace(/\s/, " "));
  await textOf(page.locator(".drawn")).toContain("Earlier draw");
});

test("any site may frame the widget's page and hear from it, and a vendor's animation gets the result", async () => {
  const listen = (expression) =>
    `<script>heard = []; onmessage = ({ data }) => heard.push(data); ${expression}</script>`;
  const game = await newQuickDraw(demo);
  const gameUrl = `${await hostPage(demo, listen("isSandboxed = origin === 'null'"), { isRegistered: false })}/`;
  const frameTag = `<iframe src="${demo.origin}/games-quick-draw-widget/${game.id}" width="380" height="800"></iframe>`;
  const page = await visit();
  await page.goto(await hostPage(demo, listen("") + frameTag, { isRegistered: false }));
  const framed = page.frameLocator("iframe");
  await framed.getByText("This game is not available.").waitFor();
  await textOf(framed.locator("[part=status]")).toBe("Live");

  await game.post(1, { gameUrl });
  const result = { source: "players-club", type: "result", drawNumber: 1, numbers: ballsOf(1) };
  const heard = () => page.evaluate(() => window.heard);
  await expect.poll(heard).toContainEqual(result);
  expect((await heard())[0].type).toBe("ready");
  expect((await heard()).find(({ type }) => type === "resize").height).toBeGreaterThan(300);
  expect(await framed.getByText("This game is not available.").count()).toBe(0);

  const vendor = framed.frameLocator("iframe").locator("body");
  await expect.poll(() => vendor.evaluate(() => [window.isSandboxed, window.heard?.[0]])).toMatchObject([true, result]);
});

test("a pre-rendered board stays on screen while the club is slow to answer", async () => {
  const page = await visit();
  await page.route("**/board", () => {});
  await page.goto(`${demo.origin}/games-quick-draw-widget/700`);
  await textOf(page.locator("[part=status]")).toBe("Connecting");
  expect(await page.locator("[part=ball]:visible").count()).toBe(20);
});

test("the tour leads to a retailer's page with both layouts, and its tools are accessible", async () => {
  const page = await visit();
  await page.goto(`${demo.origin}/demo`);
  await page.getByRole("link", { name: "On a retailer's page" }).click();
  await textOf(page.locator("[part=status]")).toBe("Live Live");
  expect([await page.locator(".grid .cell").count(), await page.locator(".run .cell").count()]).toEqual([80, 20]);
  await page.getByRole("button", { name: "Hot and cold" }).first().click();
  await page.getByRole("button", { name: "Check my numbers" }).last().click();
  await page.getByLabel("Your numbers").fill("1 2 3 4 5 6");
  await page.keyboard.press("Enter");
  await page.getByText("Your best in 10 draws").waitFor();
  await expectAccessible(page);
});
