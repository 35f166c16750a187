import { expect, onTestFinished, test } from "vitest";
import { correctResult, saveDrawSetup } from "#server/features/results/index.ts";
import { browserForSuite, DESKTOP, expectAccessible, hostPage, recordEvents, textOf } from "../support/browser.ts";
import { startProcess } from "../support/command.ts";
import { demoForSuite } from "../support/demo.ts";
import { ballsOf, memoryOf, newQuickDraw, startProxy } from "../support/quick-draw.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const ascending = (numbers) => numbers.toSorted((first, second) => first - second);
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, place) => first + place);

/** On a retailer's page, whose origin the club has never heard of. */
async function open(body, { node = demo, context, headers, clock } = {}) {
  const page = await visit({ viewport: DESKTOP, ...context });
  if (clock) await page.clock.install(clock);
  const events = await recordEvents(page);
  await page.goto(await hostPage(node, body, { isRegistered: false, headers }));
  return {
    page,
    events,
    status: page.locator("[part=status]"),
    drawn: page.locator(".drawn"),
    told: () => events().map(({ result }) => result.drawNumber),
    balls: async () => (await page.locator("[part=ball]").allTextContents()).map(Number),
  };
}

async function gameWithOneDraw() {
  const game = await newQuickDraw(demo);
  await game.post(1);
  return game;
}

test("a result posted to one node appears on a page served by another, also after that one restarts", async () => {
  let node = await startProcess("demo", demo.env);
  onTestFinished(() => node.stop());
  const game = await gameWithOneDraw();
  const { status, balls, events, told } = await open(game.tag(), { node });
  await textOf(status).toBe("Live");
  await game.post(2);
  await expect.poll(balls).toEqual(ascending(ballsOf(2)));
  await expect
    .poll(events)
    .toEqual([1, 2].map((drawNumber) => ({ result: { drawNumber, numbers: ballsOf(drawNumber) } })));

  await node.stop();
  await textOf(status).toBe("Not live");
  await game.post(3);
  node = await startProcess("demo", { ...demo.env, PORT: String(node.port) });
  await expect.poll(told).toEqual([1, 2, 3]);
});

test.each(["504", "silent"])(
  "cut off for ten draws by a proxy (%s), a page says so and catches up alone",
  async (fault) => {
    const game = await gameWithOneDraw();
    const proxy = await startProxy(demo);
    onTestFinished(proxy.close);
    const { page, status, drawn, balls, told } = await open(game.tag('past-draws="10"'), { node: proxy, clock: {} });
    await textOf(status).toBe("Live");

    proxy.set(fault);
    for (const drawNumber of from(2, 11)) await game.post(drawNumber);
    for (const _ of from(1, 20)) await page.clock.runFor(1000);
    await textOf(status).toBe("Not live");
    await textOf(drawn).toContain("Earlier draw #1 ");

    proxy.set("pass");
    await expect.poll(() => page.clock.runFor(1000).then(() => status.innerText())).toBe("Live");
    await textOf(drawn).toContain("Latest draw #11 ");
    expect(await balls()).toEqual(ascending(ballsOf(11)));
    expect(await page.getByRole("listitem").count()).toBe(10);
    await expect.poll(told).toEqual(from(1, 11));
  },
);

test("a draw is revealed ball by ball in drawn order, and announced once", async () => {
  const game = await gameWithOneDraw();
  const { page, status, balls } = await open(game.tag(), { context: { reducedMotion: "no-preference" }, clock: {} });
  await textOf(status).toBe("Live");
  const spoken = page.locator("[aria-live]");
  await spoken.evaluate((region) => {
    window.said = [];
    const options = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, options);
  });
  await game.post(2);
  await expect.poll(balls).toEqual(ascending(ballsOf(2)));

  const showingAt = (ms) =>
    page.locator(".reveal span").evaluateAll((all, ms) => {
      for (const animation of all.flatMap((ball) => ball.getAnimations())) {
        animation.pause();
        animation.currentTime = ms;
      }
      return all.filter((ball) => getComputedStyle(ball).opacity > 0.5).map((ball) => Number(ball.textContent));
    }, ms);
  expect(await showingAt(200)).toEqual(ballsOf(2).slice(0, 1));
  expect(await showingAt(2000)).toEqual(ascending(ballsOf(2).slice(0, 5)));

  // A laptop sleeps and wakes, and reads the same draw again.
  const reconnected = page.waitForResponse(/stream/);
  await page.clock.fastForward("30:00");
  await page.clock.runFor(2000);
  await reconnected;
  await textOf(status).toBe("Live");
  expect(await page.evaluate(() => window.said)).toEqual([`Draw 2: ${ballsOf(2).join(", ")}`]);
});

test("a correction changes the board, and a late old result does not", async () => {
  const game = await newQuickDraw(demo);
  await game.post(5);
  const { page, status, drawn, balls, told } = await open(game.tag());
  await textOf(status).toBe("Live");
  await game.post(4);
  await textOf(page.getByRole("listitem")).toContain("#4");
  await textOf(drawn).toContain("#5");
  await correctResult(demo.club, { gameId: game.id, draw: { drawNumber: 5 }, numbers: ballsOf(9), reason: "Typo" });
  await expect.poll(balls).toEqual(ascending(ballsOf(9)));
  await textOf(page.locator(".extras")).toContain("Corrected");
  await expect.poll(told).toEqual([5, 5]);
});

test("the countdown is by the club's clock, and a draw whose successor is overdue is not called the latest", async () => {
  const game = await gameWithOneDraw();
  const schedule = [{ weekdays: from(0, 6), first: "00:00", last: "23:56", everyMinutes: 4 }];
  await saveDrawSetup(demo.club, game.id, { schedule });
  const { page, status, drawn } = await open(game.tag(), { clock: { time: "2001-01-01" } });
  await textOf(status).toBe("Live");
  await textOf(drawn).toContain("Earlier draw");
  await textOf(page.locator(".warning")).toBe("Waiting for newer results.");
  const error = async () => {
    const [minutes, seconds] = (await page.locator("[part=countdown] b").innerText()).split(":").map(Number);
    return Math.abs(minutes * 60 + seconds - (240 - ((demo.club.now() / 1000) % 240)));
  };
  await expect.poll(error).toBeLessThan(3);
});

test("widgets share one stream, which a pause or a change of game leaves to the others", async () => {
  const game = await gameWithOneDraw();
  const { page, status, drawn } = await open("");
  const streams = [];
  page.on("request", (request) => request.resourceType() === "eventsource" && streams.push(request.url()));
  await page.locator("main").evaluate((main, html) => main.insertAdjacentHTML("beforeend", html), game.tag().repeat(3));
  await textOf(status).toBe("Live Live Live");
  expect(streams).toHaveLength(1);

  await page.getByRole("button", { name: "Pause" }).first().click();
  await page
    .locator("players-club-quick-draw")
    .last()
    .evaluate((element) => Object.assign(element, { game: 99 }));
  await textOf(page.locator("[part=notice]")).toBe("This game is not available.");
  await game.post(2);
  await textOf(drawn).toMatch(/^Earlier draw #1 .* Latest draw #2 /);
  await page.getByRole("button", { name: "Resume" }).click();
  await textOf(drawn).toMatch(/^Latest draw #2 .* Latest draw #2 /);
  expect(streams).toHaveLength(1);
});

test("an unknown game says so, and tells the host", async () => {
  const { page, events } = await open('<players-club-quick-draw game="1401" lang="es"></players-club-quick-draw>');
  await textOf(page.getByRole("status")).toBe("Este juego no está disponible.");
  await expect.poll(events).toEqual([{ error: { key: "game.unavailable" } }]);
});

test("hot and cold numbers, and a ticket's run of draws, under a strict policy", async () => {
  const game = await newQuickDraw(demo);
  await game.post(1, { numbers: from(1, 20) });
  await game.post(2, { numbers: from(18, 37) });
  const ours = demo.origin;
  const policy = `default-src 'none'; script-src ${ours}; connect-src ${ours}; style-src 'self'; require-trusted-types-for 'script'`;
  const context = { reducedMotion: "no-preference" };
  const { page } = await open(game.tag(), { context, headers: { "content-security-policy": policy } });

  await page.getByRole("button", { name: "Hot and cold" }).click();
  await textOf(page.locator(".hot dl")).toBe("18 2× 19 2× 20 2× 1 1× 2 1×");
  await textOf(page.locator(".cold dt")).toBe("38 39 40 41 42");

  await page.getByRole("button", { name: "Check my numbers" }).click();
  const verdict = page.locator(".verdict");
  await page.getByLabel("Your numbers").fill("1 19 81");
  await page.keyboard.press("Enter");
  await textOf(verdict).toBe("81 is not one of this game's numbers.");
  await page.getByLabel("Your numbers").fill("1, 19, 61, 62, 63");
  await page.getByLabel("First draw").fill("#2");
  await page.getByRole("combobox").selectOption("2");
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await textOf(verdict).toBe("Your best in 1 draw: 1 of 5.");
  await game.post(3, { numbers: from(61, 80) });
  await game.post(4, { numbers: [1, ...from(61, 79)] });
  await textOf(page.locator(".drawn")).toContain("#4");
  await textOf(page.getByRole("listitem")).toBe("#3 61 62 63 3 of 5 #2 19 1 of 5");
});

test.each([
  { game: 700, width: 280, height: 900, attributes: 'lang="es"' },
  { game: 701, width: 280, height: 900, attributes: 'theme="dark"' },
  { game: 700, width: 3840, height: 2160, attributes: 'layout="display"' },
  { game: 701, width: 720, height: 1280, attributes: 'layout="display" lang="es"' },
])("game $game fits $width by $height px with $attributes", async ({ game, attributes, ...viewport }) => {
  const tag = `<players-club-quick-draw game="${game}" ${attributes}></players-club-quick-draw>`;
  const { page } = await open(`<style>body{margin:0}</style>${tag}`, { context: { viewport } });
  await page.locator(attributes.includes("display") ? ".statistics" : ".live").waitFor();
  const clashes = await page.locator(".stage").evaluate((stage) => {
    const frame = stage.getBoundingClientRect();
    const boxes = [...stage.querySelectorAll(":scope > :not(.field, .spoken), .cell i")]
      .map((part) => Object.assign(part.getBoundingClientRect(), { name: part.textContent }))
      .filter(({ width }) => width > 0);
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return boxes
      .filter(
        (box) =>
          box.right > frame.right ||
          box.bottom > frame.bottom ||
          boxes.some((other) => other !== box && overlap(box, other)),
      )
      .map(({ name }) => name);
  });
  expect(clashes).toEqual([]);
  if (viewport.width === 280) await expectAccessible(page);
});

test("memory stays flat from draw to draw", async () => {
  const game = await gameWithOneDraw();
  const { page, told } = await open(game.tag('layout="display"'), { context: { reducedMotion: "no-preference" } });
  await page.waitForFunction(() => document.querySelector("players-club-quick-draw").shadowRoot?.querySelector(".hot"));
  async function memoryAfter(first, last) {
    for (const drawNumber of from(first, last)) await game.post(drawNumber);
    await expect.poll(() => told().at(-1)).toBe(last);
    return memoryOf(page);
  }
  const before = await memoryAfter(2, 120);
  const after = await memoryAfter(121, 320);
  expect(after.nodes).toBeLessThan(before.nodes + 500);
  expect(after.listeners).toBeLessThan(before.listeners + 50);
  expect(after.heapBytes).toBeLessThan(before.heapBytes + 400_000);
});
