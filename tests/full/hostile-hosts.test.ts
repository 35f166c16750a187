// Each page here holds every widget. A visitor's test fails if anything is thrown, or a policy is broken.
import { expect, test } from "vitest";
import { policyFor } from "#site/screens/partners/snippet.ts";
import { ALL_WIDGETS, EVERY_SCOPE, expectWorking, markupOf, TAGS } from "../support/all-widgets.ts";
import {
  browserForSuite,
  DESKTOP,
  expectAccessible,
  fillTicket,
  hostPage,
  signInByCookie,
  signInThroughWindow,
  textOf,
} from "../support/browser.ts";
import { demoForSuite } from "../support/demo.ts";

const demo = demoForSuite();
const visit = browserForSuite();

async function open(body, options, prepare) {
  const page = await visit({ viewport: DESKTOP });
  await prepare?.(page);
  await page.goto(await hostPage(demo, body, { ...EVERY_SCOPE, ...options }));
  return page;
}

/** Signs in through one widget, which must sign in them all, and enters a ticket with a single request. */
async function enterTicket(page, place = page) {
  const entries = [];
  page.on(
    "request",
    (request) => request.method() === "POST" && request.url().endsWith("/ticket-entries") && entries.push(request),
  );
  await expectWorking(place);
  await fillTicket(place, await demo.ticket());
  await signInThroughWindow(page, place.getByRole("button", { name: "Enter ticket" }), await demo.player());
  await textOf(place.locator("players-club-points-strip .strip")).toContain("50");
  await place.getByRole("dialog").waitFor();
  await expect
    .poll(() => place.getByRole("button", { name: "Sign in", exact: true, includeHidden: true }).count())
    .toBe(0);
  await expectWorking(place);
  expect(entries).toHaveLength(1);
}

test("the host's styles reach nothing but the font, and ours reach nothing of the host's", async () => {
  const page = await open(`<button>Own</button>${ALL_WIDGETS}`, {
    head: "<style>html body{font-family:Georgia;margin:0;width:900px} html main{display:block}</style>",
  });
  await expectWorking(page);
  const measure = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const style = getComputedStyle(element);
        const names = [
          "font-family",
          "font-size",
          "font-style",
          "color",
          "letter-spacing",
          "text-transform",
          "text-align",
          "direction",
          "border-radius",
        ];
        return [element.offsetWidth, element.offsetHeight, ...names.map((name) => style.getPropertyValue(name))].join();
      }),
    );
  const ours = "[data-root] :is(h2, h3, label, input:not([type=checkbox]), button)";
  const plain = await measure(ours);
  expect(plain.length).toBeGreaterThan(20);
  expect(plain.filter((line) => !line.includes("Georgia"))).toEqual([]);

  for (const css of [
    "html{font-size:62.5%}",
    "html{font-size:24px}",
    "html{direction:rtl;text-align:center;color-scheme:dark}",
    "main{font-size:0;line-height:0;white-space:nowrap;text-indent:-999px;word-spacing:2em;font-style:italic}",
    "*{color:red!important;letter-spacing:3px!important;text-transform:uppercase;line-height:3;box-sizing:content-box}",
    "*{--ink:red;--primary:red;--radius:40px;--surface:red;--row:9em;--tone:red;--club-primary:red}",
    "main *{all:unset} *::before{content:none!important} button,input,h2,.card,.button{display:none!important}",
  ]) {
    const sheet = await page.addStyleTag({ content: css });
    expect(await measure(ours), css).toEqual(plain);
    await sheet.evaluate((element) => element.remove());
  }

  const traces = await page.evaluate(() => [
    document.styleSheets.length + document.adoptedStyleSheets.length,
    document.querySelectorAll("[style], [class]").length,
    document.body.children.length,
    scrollY,
    document.activeElement.localName,
  ]);
  expect(traces).toEqual([1, 0, 1, 0, "body"]);
  await expectAccessible(page);
});

test("every widget works under the documented policy, Trusted Types and both isolation headers", async () => {
  const policy = ["default-src 'none'", ...policyFor(demo.origin), "require-trusted-types-for 'script'"];
  const headers = {
    "content-security-policy": policy.join("; "),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
    "referrer-policy": "no-referrer",
  };
  const failed = [];
  const page = await open(
    ALL_WIDGETS,
    { headers, head: '<base href="https://cdn.example/" target="_blank">' },
    (page) => page.on("requestfailed", (request) => request.resourceType() === "image" && failed.push(request.url())),
  );
  await enterTicket(page);
  await page.keyboard.press("Escape");
  await page.locator("players-club-lucky-lounge .card button").first().click();
  await page.getByRole("button", { name: "Play for fun" }).click();
  await page.frameLocator("iframe").getByRole("button", { name: "Reveal all" }).waitFor();
  expect(failed).toEqual([]);
});

const OLD_HABITS = `
  Object.prototype.extend = function () {};
  Array.prototype.toJSON = function () { return "[" + this.join() + "]"; };
  Array.prototype.reduce = function () { return this.length > 1 ? this : this[0]; };
  Array.prototype.each = function () {};
  Array.prototype.entries = function () { return this.slice(); };
  Array.from = function (list) { return list[Symbol.iterator] ? [...list] : Array(list.length); };
  const URL = "https://shop.example/api";
  function open() { throw new Error("the host's own open"); }
  function close() {}
  let history = [], name = "host";
  var define = function () { throw new Error("an anonymous AMD module"); }, require = define, exports = {}, module = { exports };
  define.amd = {};
  const plainFetch = fetch;
  window.fetch = (url, init) => plainFetch(url, { ...init, headers: { ...init?.headers, "x-csrf-token": "1" } });
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError"); } });
  }
  addEventListener("keydown", (event) => event.target.matches("input") || event.key === "Tab" || event.preventDefault());
  for (const type of ["mousedown", "pointerdown"]) {
    addEventListener(type, (event) => event.target.matches("input") || event.preventDefault());
  }
  addEventListener("input", (event) => event.target.value.trim());
  addEventListener("submit", () => { throw new Error("the host's form was sent"); }, true);`;

test("every widget works among old libraries, shortcuts, clobbered names and blocked storage, in the host's form", async () => {
  const page = await open(`<form>${ALL_WIDGETS}<button>Send</button></form>`, {
    head: `<script>${OLD_HABITS}</script><img name="currentScript" alt=""><p id="players-club-state">Arizona</p>`,
  });
  await page.getByLabel("Ticket number").click();
  await page.keyboard.type("14010");
  expect(await page.getByLabel("Ticket number").inputValue()).toBe("1401-0");
  await expect.poll(() => page.locator("players-club-quick-draw .cell").count()).toBe(80);
  await page.getByRole("button", { name: "Check my numbers" }).click();
  await page.getByLabel("Your numbers").fill("3 7 3");
  await page.keyboard.press("Enter");
  await textOf(page.locator(".verdict.fault")).toContain("3");
  await enterTicket(page);
});

const HASH_ROUTER = `<script>
  function route() {
    if (!location.hash.startsWith("#/")) history.replaceState(null, "", "#/");
    document.title = location.hash;
  }
  addEventListener("hashchange", route);
  route();
</script>`;

test("a sign-in gets past a router that replaces the fragment, by window and by redirect", async () => {
  const headers = { "cross-origin-opener-policy": "same-origin" };
  const origin = await hostPage(demo, markupOf("players-club-points-strip"), { head: HASH_ROUTER, headers });
  const button = (page, name) => page.getByRole("button", { name });

  const byWindow = await visit();
  await byWindow.goto(`${origin}/#/lottery`);
  await signInThroughWindow(byWindow, button(byWindow, "Sign in"), await demo.player());
  await button(byWindow, "Sign out").waitFor();

  const byRedirect = await visit();
  await signInByCookie(byRedirect, demo, await demo.player());
  await byRedirect.addInitScript(() => Object.assign(window, { open: () => null }));
  await byRedirect.goto(`${origin}/#/lottery`);
  for (const name of ["Sign in", "Allow"]) await button(byRedirect, name).click();
  await button(byRedirect, "Sign out").waitFor();
  await expect.poll(() => byRedirect.title()).toBe("#/lottery");
});

test("every widget can be read on a dark page", async () => {
  const page = await open(ALL_WIDGETS, { head: "<style>body{background:#111;color:#eee}</style>" });
  await expectWorking(page);
  await expectAccessible(page);
});

test("every widget works in another site's frame, and quick draw in a sandboxed one", async () => {
  const inner = await hostPage(demo, ALL_WIDGETS, EVERY_SCOPE);
  const frames = `<iframe id="plain" src="${inner}" width="900" height="700"></iframe><iframe id="sandboxed" src="${inner}" sandbox="allow-scripts"></iframe>`;
  const page = await visit({ viewport: DESKTOP });
  await page.goto((await hostPage(demo, frames, { isRegistered: false })).replace("127.0.0.1", "localhost"));
  await enterTicket(page, page.frameLocator("#plain"));

  const sandboxed = page.frameLocator("#sandboxed");
  await expectWorking(sandboxed, ["players-club-quick-draw"]);
  await textOf(sandboxed.locator("players-club-ticket-entry").getByRole("alert")).toContain("not registered");
});

test("widgets come and go with a router, in shadow roots, as clones and into another document, from a script given twice", async () => {
  const loader = `${demo.origin}/embed/v1/loader.js`;
  const scripts = [];
  const page = await open("", { head: `<script type="module" src="${loader}?v=2"></script>` }, (page) =>
    page.on("request", (request) => request.url().includes("/chunks/") && scripts.push(request.url())),
  );
  expect(scripts).toEqual([]);

  await page.evaluate((markup) => {
    const shell = document.querySelector("main").appendChild(document.createElement("div"));
    shell.attachShadow({ mode: "open" }).innerHTML = markup;
  }, ALL_WIDGETS);
  await expectWorking(page);
  await page.getByLabel("Ticket number").fill("14010");

  await page.evaluate((markup) => {
    document.body = new DOMParser().parseFromString(`<main>${markup}</main>`, "text/html").body;
  }, ALL_WIDGETS);
  await expectWorking(page);
  await page.evaluate(() => {
    document.body = document.body.cloneNode(true);
    document.documentElement.lang = "es-MX";
  });
  await expect.poll(() => page.getByLabel("Número de boleto").inputValue()).toBe("1401-0");
  await expect.poll(() => page.locator("[data-root] > [lang=es]").count()).toBe(TAGS.length);

  await page.evaluate(() => {
    const main = document.querySelector("main");
    document.body.appendChild(document.createElement("iframe")).contentDocument.body.append(main);
  });
  await expectWorking(page.frameLocator("iframe"));
  expect(new Set(scripts).size).toBe(scripts.length);
});

test("a stand-in becomes its widget, even when added late, and passes on only that widget's attributes", async () => {
  const page = await open('<div data-players-club="no-such-widget">Kept</div>');
  await page.evaluate((tags) => {
    const standIn = (tag) =>
      `<div data-players-club="${tag.slice(13)}" ${tag.endsWith("draw") ? 'data-game="700"' : ""} data-theme="dark" data-inner-h-t-m-l="<b>" data-onclick="x">Link</div>`;
    document.querySelector("main").insertAdjacentHTML("beforeend", tags.map(standIn).join(""));
  }, TAGS);
  await expectWorking(page);
  expect(await page.locator("[data-players-club=quick-draw]").innerHTML()).toBe(
    '<players-club-quick-draw theme="dark" game="700"></players-club-quick-draw>',
  );
  expect(await page.locator(TAGS.join()).count()).toBe(TAGS.length);
  await page.getByText("Kept").waitFor();
});

test("a widget stays under the host's header, follows its hiding, and keeps its dialog through a move", async () => {
  const page = await open(
    `<header style="position:fixed;inset:0;z-index:1"></header><div id="box">${ALL_WIDGETS}</div>`,
  );
  await expectWorking(page);
  const hits = () =>
    page.evaluate(() => [
      ...new Set([100, 300, 500, 700].flatMap((y) => [50, 600].map((x) => document.elementFromPoint(x, y).localName))),
    ]);
  expect(await hits()).toEqual(["header"]);

  await page.evaluate(() => document.querySelector("header").remove());
  const box = page.locator("#box");
  await box.evaluate((element) => element.style.setProperty("pointer-events", "none"));
  expect(await hits()).toEqual(["main"]);
  await box.evaluate((element) => element.removeAttribute("style"));

  await page.getByRole("button", { name: "Find the numbers" }).click();
  await page.getByRole("dialog").waitFor();
  await box.evaluate((element) => document.body.append(element));
  await page.locator("dialog:modal").waitFor();
  await page.keyboard.press("Escape");

  await page.addStyleTag({ content: "#box > *{display:block}" });
  await box.evaluate((element) => {
    for (const widget of element.children) widget.hidden = true;
  });
  expect((await box.boundingBox()).height).toBe(0);
});
