import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bareText } from "./support/bare-text.ts";
import { catalogueEntries } from "./support/catalogues.ts";

/** Names, and words that both languages spell alike. */
const SAME_IN_SPANISH = new Set([
  ..."Lucky Lounge|Quick Draw|Saguaro|English|Español|API|CSV|HTML|React|WordPress|https://shop.example".split("|"),
  ..."Club|Color|Error|Maracas|No|Taco|Total|Total:|Webhook|Webhooks|+% extra".split("|"),
]);
const NOT_WORDS = /\.(path|art)$/;

test.each([
  ["a.tsx", "const a = <p>Hello {name}</p>;", ["Hello"]],
  ["a.tsx", 'const a = <img alt="A cat" className="wide" />;', ["A cat"]],
  ["a.tsx", 'const a = <b aria-label={n ? text.some : "None"}>{isNew && "New"}</b>;', ["New", "None"]],
  ["a.tsx", "const a = <p>{text.hello} · 18+</p>;", []],
  ["a.ts", 'note.textContent = count + " left";', ["left"]],
  ["a.astro", '---\n---\n<Shell title="Home">{all.map(() => <li>Item</li>)}</Shell>', ["Home", "Item"]],
  ["a.astro", '<style>p { color: red }</style><script>p.title = "Done";</script>', ["Done"]],
])("the search for bare text reads %s: %s", (path, source, words) => {
  expect(bareText(path, source).sort()).toEqual(words);
});

test("no page, widget or game shows words that bypass the catalogues", () => {
  const paths = globSync("{site,widgets,shared}/**/*.{astro,tsx,ts}", { exclude: ["site/server/**"] });
  const found = paths.flatMap((path) =>
    bareText(path, readFileSync(path, "utf8"))
      .filter((words) => !SAME_IN_SPANISH.has(words))
      .map((words) => `${path}: ${words}`),
  );
  expect(paths.length).toBeGreaterThan(300);
  expect(found).toEqual([]);
});

/** A sentence with blanks is compared by its source: its wording, less the code in the blanks. */
function wordingOf(entry) {
  if (typeof entry !== "function") return String(entry);
  const quoted =
    String(entry)
      .replace(/\$\{[^{}]*\}/g, "")
      .match(/`[^`]*`|"[^"]*"/g) ?? [];
  return quoted.map((piece) => piece.slice(1, -1)).join(" ");
}

function gapIn({ path, en, es }) {
  if (en === undefined || es === undefined || (en !== "" && es === "")) return [`${path}: in one language only`];
  const [english, spanish] = [en, es].map((entry) => wordingOf(entry).trim());
  const isUntranslated = english === spanish && /\p{L}{2}/u.test(english) && !SAME_IN_SPANISH.has(english);
  return isUntranslated && !NOT_WORDS.test(path) ? [`${path}: still "${english}"`] : [];
}

test("the catalogues have the same keys in both languages, and no Spanish is left in English", async () => {
  const entries = await catalogueEntries();
  expect(entries.length).toBeGreaterThan(2000);
  expect(entries.flatMap(gapIn)).toEqual([]);
});
