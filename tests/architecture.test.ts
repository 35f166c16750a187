import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { routes } from "#site/routes.ts";
import { root } from "./support/command.ts";

/** Lowest first. A feature may use only those before it. */
const FEATURES = [
  "ledger",
  "players",
  "uploads",
  "mail",
  "webhooks",
  "expiry",
  "captcha",
  "content",
  "feedback",
  "sign-ins",
  "partners",
  "identity",
  "location",
  "recovery",
  "member-import",
  "invites",
  "keys",
  "games",
  "results",
  "drawings",
  "reveals",
  "tickets",
  "activities",
  "registration",
  "account",
  "rewards",
  "lounge",
  "sweepstakes",
  "store",
  "history",
  "club",
  "staff",
  "reports",
  "support",
  "editing",
  "imports",
  "setup",
];
const LAYERS = ["shared", "widgets", "site", "demo"];

const aliases = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).imports;
const sources = globSync(`{${LAYERS}}/**/*.{ts,tsx,astro}`, { cwd: root });

function resolve(from, specifier) {
  if (specifier.startsWith(".")) return join(dirname(from), specifier);
  const [alias, ...rest] = specifier.split("/");
  return aliases[`${alias}/*`]?.replace("./", "").replace("*", rest.join("/")) ?? `package:${specifier}`;
}

function importsOf(from) {
  const source = readFileSync(join(root, from), "utf8");
  const statements = source.matchAll(
    /\b(?:import|export)\s+(type\s)?(?:[\w\s{},*]+?\sfrom\s+)?"([^"]+)"|\bimport\("([^"]+)"\)/g,
  );
  return [...statements].map(([, type, written, dynamic]) => ({
    from,
    to: resolve(from, written ?? dynamic),
    isType: Boolean(type),
  }));
}

const imports = sources.flatMap(importsOf);
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);
const featureOf = (path) => /^site\/server\/features\/([^/]+)/.exec(path)?.[1];
const widgetOf = (path) => /^widgets\/(?!runtime)([^/]+)\//.exec(path)?.[1];
const isServer = (path) => path.startsWith("site/server/");
const runsInBrowser = (path) =>
  /^(widgets|shared\/(client|drawings|flows|ui|rules|i18n)|site\/(screens|scripts|staff))\//.test(path);

const RULES = [
  {
    rule: "imports run from demo to site to widgets to shared, and only the command loads the demo",
    breaks: ({ from, to }) => layerOf(to) > layerOf(from) && !from.startsWith("site/server/cli/"),
    example: { from: "site/server/app.ts", to: "demo/index.ts" },
  },
  {
    rule: "widgets never import each other",
    breaks: ({ from, to }) => from.startsWith("widgets/") && widgetOf(to) && widgetOf(to) !== widgetOf(from),
    example: { from: "widgets/points-strip/a.ts", to: "widgets/ticket-entry/b.ts" },
  },
  {
    rule: "pages reach the server only through Astro.locals",
    breaks: ({ from, to }) => isServer(to) && !isServer(from) && !from.startsWith("demo/"),
    example: { from: "site/pages/index.astro", to: "site/server/app.ts" },
  },
  {
    rule: "browser code takes only types from the contracts, and nothing from Node",
    breaks: ({ from, to, isType }) =>
      runsInBrowser(from) && !isType && /^shared\/contracts\/|^package:(zod|node:)/.test(to),
    example: { from: "widgets/ticket-entry/a.ts", to: "shared/contracts/tickets.ts" },
  },
  {
    rule: "only the console's own pages bring its code or its text to a browser",
    breaks: ({ from, to, isType }) =>
      /^(site|shared\/i18n)\/staff\//.test(to) &&
      !isType &&
      !/^(demo|site\/(staff|server|pages\/staff)|shared\/(contracts|i18n\/staff))\/|^site\/layouts\/Staff/.test(from),
    example: { from: "site/screens/a.tsx", to: "site/staff/kit/index.ts" },
  },
  {
    rule: "rules depend on nothing but rules",
    breaks: ({ from, to, isType }) => from.startsWith("shared/rules/") && !isType && !to.startsWith("shared/rules/"),
    example: { from: "shared/rules/a.ts", to: "shared/client/call.ts" },
  },
  {
    rule: "the platform knows no feature",
    breaks: ({ from, to }) => from.startsWith("site/server/platform/") && featureOf(to),
    example: { from: "site/server/platform/a.ts", to: "site/server/features/ledger/index.ts" },
  },
  {
    rule: "a feature is used only through its index",
    breaks: ({ from, to }) =>
      featureOf(to) && featureOf(to) !== featureOf(from) && !to.endsWith(`${featureOf(to)}/index.ts`),
    example: { from: "site/server/app.ts", to: "site/server/features/ledger/post.ts" },
  },
  {
    rule: "features use each other only downward",
    breaks: ({ from, to }) => featureOf(from) && FEATURES.indexOf(featureOf(to)) > FEATURES.indexOf(featureOf(from)),
    example: { from: "site/server/features/ledger/a.ts", to: "site/server/features/tickets/index.ts" },
  },
];

test.each(RULES)("$rule", ({ breaks, example }) => {
  expect(breaks(example)).toBeTruthy();
  expect(imports.filter(breaks)).toEqual([]);
});

test("the scan sees static, type-only and dynamic imports", () => {
  expect(imports).toEqual(
    expect.arrayContaining([
      { from: "site/server/app.ts", to: "site/server/features/ledger/index.ts", isType: false },
      { from: "shared/client/request.ts", to: "shared/contracts/index.ts", isType: true },
      { from: "site/server/cli/run-server.ts", to: "demo/index.ts", isType: false },
    ]),
  );
});

test("every feature has its place in the order", () => {
  expect([...new Set(sources.flatMap((path) => featureOf(path) ?? []))].sort()).toEqual(FEATURES.toSorted());
});

test("the route table and the pages name the same paths", () => {
  const pages = globSync("**/*.astro", { cwd: join(root, "site/pages") })
    .filter((file) => !/^\d{3}\./.test(file))
    .map((file) => `/${file}`.replace(/(\/index)?\.astro$/, "").replace(/\[(\w+)\]/g, "{$1}") || "/");
  expect(pages.sort()).toEqual(Object.keys(routes).sort());
});

test("business time never comes from the database's clock", () => {
  const usesClock = (path) =>
    /(?<![.\w]|Date )(now\(\)(?!:)|current_timestamp|current_date)/.test(readFileSync(join(root, path), "utf8"));
  expect(sources.filter(isServer).filter(usesClock)).toEqual([]);
});
