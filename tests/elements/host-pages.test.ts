import { expect, test } from "vitest";
import { ALL_WIDGETS, EVERY_SCOPE, expectWorking, markupOf, TAGS } from "../support/all-widgets.ts";
import { browserForSuite, DESKTOP, hostPage, recordEvents, signInThroughWindow, textOf } from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

const ENTRY = "<players-club-ticket-entry></players-club-ticket-entry>";
const STRIP = "<players-club-points-strip></players-club-points-strip>";

async function open(body, options) {
  const page = await visit({ viewport: DESKTOP });
  const events = await recordEvents(page);
  await page.goto(await hostPage(demo, body, options));
  return { page, events, code: page.getByLabel("Ticket number") };
}

test("an origin that is not a partner's, or lacks the scope, is told so in place", async () => {
  const stranger = await open(ENTRY, { isRegistered: false });
  await textOf(stranger.page.getByRole("alert")).toContain("not registered as a partner");
  await expect.poll(stranger.events).toEqual([{ error: { key: "partner.unregistered" } }]);

  const limited = await open(STRIP + ENTRY, { scopes: ["tickets"] });
  await limited.code.waitFor();
  await textOf(limited.page.getByRole("alert")).toContain("not allowed to show this");
});

test("every widget says when the club cannot be reached, and recovers by itself", async () => {
  const page = await visit();
  await page.clock.install();
  await page.route("**/api/**", (route) => route.abort());
  await page.goto(await hostPage(demo, ALL_WIDGETS, EVERY_SCOPE));
  await expect.poll(() => page.getByText("can't reach the club").count()).toBe(TAGS.length);
  await page.unrouteAll();
  await page.clock.fastForward(6000);
  await expectWorking(page);
});

test("every widget's dialogs escape a box that is transformed and clipped, and take clicks", async () => {
  const box = (tag) =>
    `<div style="height:200px;transform:translate(100px,100px);overflow:hidden">${markupOf(tag)}</div>`;
  const { page } = await open(TAGS.map(box).join(""), EVERY_SCOPE);
  const button = (widget, name) => page.locator(`players-club-${widget}`).getByRole("button", { name }).first();
  await signInThroughWindow(page, button("points-strip", "Sign in"), await demo.player({ points: 9000 }));
  await page.locator("players-club-rewards-grid [part~=card]").first().click();

  for (const [widget, name] of [
    ["lucky-lounge", "Virtual tour"],
    ["ticket-entry", "Find the numbers"],
    ["rewards-grid", "Redeem"],
    ["store-checkout", "Convert"],
  ]) {
    await button(widget, name).click();
    const dialog = page.getByRole("dialog");
    const { x, y, width, height } = await dialog.boundingBox();
    expect([x > 0, y > 0, height > 200, x + width < DESKTOP.width, y + height < DESKTOP.height], widget).not.toContain(
      false,
    );
    await dialog.locator("button:enabled").last().click({ trial: true });
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "hidden" });
  }
});

test("language and theme change at any time, and neither that nor a move loses what was typed", async () => {
  const { page, code } = await open(`${ENTRY}<div style="display:flex"></div>`);
  const widget = page.locator("players-club-ticket-entry");
  const background = () => widget.locator(".card").evaluate((card) => getComputedStyle(card).backgroundColor);
  await code.fill("14010");

  await widget.evaluate((element) => {
    Object.assign(element, { lang: "es-MX", theme: "dark" });
    element.nextElementSibling.append(element);
  });
  expect(await page.getByLabel("Número de boleto").inputValue()).toBe("1401-0");
  expect(await background()).toBe("rgb(38, 26, 37)");
  expect((await widget.boundingBox()).width).toBe(480);

  await widget.evaluate((element) => {
    element.removeAttribute("lang");
    element.setAttribute("theme", "");
  });
  expect(await code.inputValue()).toBe("1401-0");
  expect(await background()).toBe("rgb(255, 255, 255)");
});

test("the club's colours are the default, and the host's properties win", async () => {
  await demo.withSettings({ "colours.primary": "#123456" });
  const { page } = await open(`${ENTRY}<div style="--players-club-primary:#654321">${ENTRY}</div>`);
  const colours = () =>
    page
      .getByRole("button", { name: "Enter ticket" })
      .evaluateAll((all) => all.map((button) => getComputedStyle(button).backgroundColor));
  await expect.poll(colours).toEqual(["rgb(18, 52, 86)", "rgb(101, 67, 33)"]);
});
