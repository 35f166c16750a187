import { expect, test } from "vitest";
import { openingOf, renderMarkdown } from "#site/render-markdown.ts";

test.each([
  {
    written: "**Bold** and [a page](/games?page=1)",
    shown: '<strong>Bold</strong> and <a href="/games?page=1">a page</a>',
  },
  { written: "[Help](https://help.example/a)", shown: '<a href="https://help.example/a">Help</a>' },
  { written: "![Ticket](/art/ticket.svg)", shown: '<img src="/art/ticket.svg" alt="Ticket">' },
  { written: "![A <b> pixel](https://other.example/p.gif)", shown: "A &lt;b&gt; pixel" },
  { written: "<script>alert(1)</script>", shown: "&lt;script&gt;alert(1)&lt;/script&gt;" },
  { written: '[a](/ "x\\" onclick=\\"y")', shown: '<a href="/" title="x&quot; onclick=&quot;y">a</a>' },
])("$written is shown safely", ({ written, shown }) => {
  expect(renderMarkdown(written)).toBe(`<p>${shown}</p>\n`);
});

test.each([
  "javascript:alert(1)",
  "JaVaScRiPt&#58;alert(1)",
  "data:text/html,x",
  "mailto:a@b.example",
  "//other.example",
  "relative/path",
])("%s does not become a link", (target) => {
  expect(renderMarkdown(`[a](${target}) <${target}> ![b](${target})\n\n[c]\n\n[c]: ${target}`)).not.toMatch(/<(a|img)/);
});

test("headings fit under the page's own, with no level skipped", () => {
  expect(renderMarkdown("# A\n#### B\n# C")).toBe("<h2>A</h2>\n<h3>B</h3>\n<h2>C</h2>\n");
  expect(renderMarkdown("## A", 3)).toBe("<h3>A</h3>\n");
});

test("a table carries no inline style", () => {
  expect(renderMarkdown("| a |\n| -: |\n| 1 |")).toMatch(/<th>a<\/th>.*<td>1<\/td>/s);
});

test("a page's description is its first paragraph, as plain text, cut at a word", () => {
  expect(openingOf("# Title\n\nRead **the** [terms](/a)\nnow.\n\nMore.")).toBe("Read the terms now.");
  expect(openingOf("points ".repeat(40))).toBe(`${"points ".repeat(22).trim()}…`);
});
