import { readFileSync } from "node:fs";
import { TicketEntry } from "players-club/react";
import { Prerender } from "players-club/react/server";
import { createElement } from "react";
import { prerender } from "react-dom/static";
import { expect, test } from "vitest";
import { calls } from "#shared/contracts/index.ts";
import { PARTNER_SCOPES } from "#shared/rules/partner-origin.ts";
import { policyFor } from "#site/screens/partners/snippet.ts";
import { described } from "../../scripts/build/widgets.mjs";
import { demoForSuite } from "../support/demo.ts";
import { freePort } from "../support/ports.ts";

const demo = demoForSuite();
const PARTNER = "https://shop.example";

const page = async (path) => (await fetch(demo.origin + path)).text();

async function renderedFor(club, origin, Widget, props) {
  const { prelude } = await prerender(createElement(Prerender, { club, origin }, createElement(Widget, props)));
  return new Response(prelude).text();
}

test.each(described)("$tag is rendered in a partner's React server, in its language", async ({ tag, title }) => {
  await demo.sandbox("/partners", { origin: PARTNER, scopes: PARTNER_SCOPES });
  const Widget = (await import("players-club/react"))[title];
  const props = {
    lang: "es",
    className: "mine",
    onError() {},
    ...(title === "QuickDraw" && { game: 700, pastDraws: 1 }),
  };
  const html = await renderedFor(demo.origin, PARTNER, Widget, props);
  expect(html).toMatch(new RegExp(`^<${tag} class="mine"[^>]* lang="es"[^>]*><template [^>]*shadowrootmode="open"`));
  expect(html).toMatch(/<div class="theme" lang="es">.* part="(?!notice)/s);
  expect(html).not.toMatch(/onerror|role="alert"|="null\//i);
});

test("a site that is not a partner's is told so, and a page goes out although the club is away", async () => {
  expect(await renderedFor(demo.origin, "https://stranger.example", TicketEntry)).toContain("not registered");
  expect(await renderedFor(`http://127.0.0.1:${await freePort()}`, PARTNER, TicketEntry, { theme: "dark" })).toBe(
    '<players-club-ticket-entry theme="dark"></players-club-ticket-entry>',
  );
});

test("pre-rendered markup is served as text, and attributes stay text in it", async () => {
  const response = await fetch(`${demo.origin}/embed/v1/prerendered/quick-draw?game=<b>&theme="><script>`);
  expect(response.headers.get("content-type")).toContain("text/plain");
  expect(await response.text()).not.toContain("<script>");
  expect((await fetch(`${demo.origin}/embed/v1/prerendered/constructor`)).status).toBe(404);
});

test("the manifest and the reference give all that each element.ts does", async () => {
  const manifest = JSON.parse(readFileSync(new URL(import.meta.resolve("players-club/custom-elements.json"))));
  const reference = await page("/partners/reference");
  for (const { tag, attributes, events, parts, properties } of described) {
    const declared = manifest.modules[0].declarations.find(({ tagName }) => tagName === tag);
    const section = reference.split(`id="${tag.slice(13)}"`)[1].split("</section>")[0];
    for (const [list, record] of Object.entries({ attributes, events, cssParts: parts, cssProperties: properties })) {
      expect(declared[list].map(({ name }) => name)).toEqual(Object.keys(record));
      for (const name of Object.keys(record)) expect(section).toMatch(new RegExp(`<code>(::part\\()?${name}\\)?<`));
    }
  }
});

test("the API's reference lists every call, with its fields and refusals", async () => {
  const index = await page("/partners/api");
  expect(Object.keys(calls).filter((name) => !index.includes(name.replace(/^(\w+)/, "<b>$1</b>")))).toEqual([]);
  const group = await page("/partners/api/ticket-entries");
  for (const fact of [
    "validationCode",
    "balances.points",
    "ticket.duplicateSelf",
    "partnerToken (tickets)",
    "Idempotency-Key",
  ]) {
    expect(group).toContain(fact);
  }
  expect((await fetch(`${demo.origin}/partners/api/nothing`)).status).toBe(404);
});

test("the guide gives the very policy that the widgets are tested under", () => {
  const guide = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  expect(guide).toContain(`\n${policyFor("https://club.example").join(";\n")}\n\`\`\``);
});
