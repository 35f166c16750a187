import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { root } from "./support/command.ts";

const pages = globSync(["*.md", "docs/**/*.md"], { cwd: root });
const tokensOf = (page) => new MarkdownIt().parse(readFileSync(join(root, page), "utf8"), {});

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return tokensOf(page)
    .filter((_, place, tokens) => tokens[place - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
    );
}

function relativeLinksOf(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !URL.canParse(link));
}

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test("every relative link, picture and anchor in the docs resolves", () => {
  const links = ["docs/backups.md#rotating-secret_key", "#limits", "docs/backups.md#limits", "docs/absent.md"];
  expect(links.map((link) => resolves("README.md", link))).toEqual([true, true, false, false]);

  const brokenIn = (page) => relativeLinksOf(page).flatMap((link) => (resolves(page, link) ? [] : `${page}: ${link}`));
  expect(pages.flatMap(brokenIn)).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const manual = pages.filter((page) => page.startsWith("docs/"));
  expect(relativeLinksOf("README.md")).toEqual(expect.arrayContaining(manual));
});
