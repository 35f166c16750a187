import { globSync } from "node:fs";

const isGroup = (value) => typeof value === "object" && value !== null;

function entriesOf(path, en, es) {
  if (!isGroup(en) || !isGroup(es)) return [{ path, en, es }];
  return Object.keys({ ...en, ...es }).flatMap((key) => entriesOf(`${path}.${key}`, en[key], es[key]));
}

/** The entries of every `{ en, es }`, at any depth. */
function entriesIn(path, value) {
  if (!isGroup(value)) return [];
  if ("en" in value) return entriesOf(path, value.en, value.es);
  return Object.entries(value).flatMap(([key, member]) => entriesIn(`${path}.${key}`, member));
}

async function entriesOfModule(path) {
  const exported = await import(`../../${path}`);
  if (!path.endsWith("/en.ts")) return entriesIn(path, exported);
  const spanish = await import(`../../${path.replace("/en.ts", "/es.ts")}`);
  return entriesOf(path, exported.en ?? exported, spanish.es ?? spanish);
}

/** `{ path, en, es }` for each piece of text, whether its languages share a file or are in en.ts and es.ts. */
export async function catalogueEntries() {
  const patterns = ["shared/i18n/**/*.ts", "shared/rules/arcade/index.ts", "demo/pages/*-text.ts"];
  return (await Promise.all(globSync(patterns, { exclude: ["**/es.ts"] }).map(entriesOfModule))).flat();
}
