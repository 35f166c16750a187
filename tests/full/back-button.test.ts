import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ALL_WIDGETS, EVERY_SCOPE, expectWorking } from "../support/all-widgets.ts";
import { hostPage, newVisitor, signInThroughWindow } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();

test("a page that the back button restores is live again, and forgets a player who has signed out", async () => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  onTestFinished(() => browser.close());
  const page = await newVisitor(browser);
  const player = await demo.player();
  // Playwright cannot follow a page out of that cache, so the page reports for itself.
  const head = `<script>addEventListener("pageshow", ({ persisted }) => persisted && setInterval(() => {
    const text = (name, part) => document.querySelector("players-club-" + name).shadowRoot.querySelector("[part=" + part + "]").textContent;
    console.log("restored", text("points-strip", "button"), text("quick-draw", "status"));
  }, 100))</script>`;
  const site = await hostPage(demo, ALL_WIDGETS, { ...EVERY_SCOPE, head });
  await page.goto(site);
  const strip = page.locator("players-club-points-strip");
  await signInThroughWindow(page, strip.getByRole("button", { name: "Sign in" }), player);
  await strip.getByRole("button", { name: "Sign out" }).waitFor();
  await expectWorking(page);

  await page.goto(`${demo.origin}/healthz`);
  await demo.rows("delete from sign_ins where player_id = $1", [player.id]);
  const reports = [];
  const debug = await page.context().newCDPSession(page);
  debug.on("Runtime.consoleAPICalled", ({ args }) => reports.push(args.map(({ value }) => value).join(" ")));
  await debug.send("Runtime.enable");
  await debug.send("Runtime.evaluate", { expression: "history.back()" });
  await expect.poll(() => reports.at(-1)).toBe("restored Sign in Live");
});
