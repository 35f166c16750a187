import MarkdownIt from "markdown-it";
import { isLink, sitePath } from "#shared/rules/site-path.ts";

// With `html` off, whatever looks like markup is shown as text, so no tag or attribute comes from the writer.
const parser = new MarkdownIt({ html: false, breaks: true });
parser.validateLink = isLink;

/** Staff's text as HTML. Its highest heading gets `topHeading`, so that it fits the outline of the page around it. */
export function renderMarkdown(text: string, topHeading = 2): string {
  const tokens = parser.parse(text, {});
  const headings = tokens.filter(({ type }) => type.startsWith("heading_"));
  const levels = [...new Set(headings.map(({ tag }) => tag))].sort();
  for (const heading of headings) heading.tag = `h${Math.min(6, topHeading + levels.indexOf(heading.tag))}`;

  for (const token of tokens.flatMap((block) => [block, ...(block.children ?? [])])) {
    // A cell's alignment is an inline style, which the pages' policy forbids.
    if (token.tag === "th" || token.tag === "td") token.attrs = null;
    // An image from another site would tell that site who is reading.
    if (token.type === "image" && !sitePath(String(token.attrGet("src")))) token.type = "text";
  }
  return parser.renderer.render(tokens, parser.options, {});
}

const OPENING_LENGTH = 160;

/** The first paragraph as plain text, cut at a word to suit a search result. */
export function openingOf(text: string): string {
  const tokens = parser.parse(text, {});
  const paragraph = tokens.find((_, place) => tokens[place - 1]?.type === "paragraph_open");
  const plain = (paragraph?.children ?? [])
    .map(({ type, content }) => (type.endsWith("break") ? " " : content))
    .join("");
  return plain.length > OPENING_LENGTH ? `${plain.slice(0, OPENING_LENGTH).replace(/\s+\S*$/, "")}…` : plain;
}
