import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { SILENCE_MS } from "#shared/rules/live-draws.ts";
import { browserForSuite, hostPage, recordEvents, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";
import { newQuickDraw, startProxy } from "../support/quick-draw.ts";

const demo = demoForSuite();
const visit = browserForSuite();

test("in real time, a quiet stream stays open, and one that stalls for 20 s is noticed and mended", async () => {
  const game = await newQuickDraw(demo);
  await game.post(1);
  const proxy = await startProxy(demo);
  onTestFinished(proxy.close);
  const page = await visit();
  const events = await recordEvents(page);
  let streams = 0;
  page.on("request", (request) => request.resourceType() === "eventsource" && streams++);
  await page.goto(await hostPage(proxy, game.tag(), { isRegistered: false }));
  const status = page.locator("[part=status]");
  await sleep(SILENCE_MS + 4000);
  expect([await status.innerText(), streams]).toEqual(["Live", 1]);

  proxy.set("silent");
  await game.post(2);
  await sleep(20_000);
  expect(await status.innerText()).toBe("Not live");
  proxy.set("pass");
  await page.locator(".live").waitFor();
  await textOf(page.locator(".drawn")).toContain("Latest draw #2");
  await expect.poll(() => events().map(({ result }) => result.drawNumber)).toEqual([1, 2]);
}, 90_000);
