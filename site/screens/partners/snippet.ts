import { PHONE_BELOW_PX, propertyFor } from "#widgets/runtime/define-element.ts";
import type { ElementDefinition } from "#widgets/runtime/element-definition.ts";

export const SNIPPET_FORMATS = ["html", "div", "react"] as const;
export type SnippetFormat = (typeof SNIPPET_FORMATS)[number];

export interface Embed {
  clubOrigin: string;
  element: ElementDefinition;
  attributes: Record<string, string>;
  properties: Record<string, string>;
  /** A link's words. It shows until the script has run, and so stays if the club cannot be reached at all. */
  fallback: string;
}

/** All that any widget needs of a host's content security policy. */
export const policyFor = (clubOrigin: string): string[] => [
  `script-src ${clubOrigin} 'wasm-unsafe-eval'`,
  `connect-src ${clubOrigin}`,
  `img-src ${clubOrigin}`,
  `frame-src ${clubOrigin}`,
];

const escaped = (text: string): string => text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A style attribute has no media queries, so `clamp` chooses between the two heights. */
function roomFor([phone, desktop]: ElementDefinition["heights"]): string {
  if (phone === desktop) return `${phone}px`;
  return phone > desktop
    ? `clamp(${desktop}px, (${PHONE_BELOW_PX}px - 100vw) * 999, ${phone}px)`
    : `clamp(${phone}px, (100vw - ${PHONE_BELOW_PX}px) * 999, ${desktop}px)`;
}

export function snippet(
  format: SnippetFormat,
  { clubOrigin, element, attributes, properties, fallback }: Embed,
): string {
  const name = element.tag.replace("players-club-", "");
  const style = Object.entries({
    display: "block",
    "min-height": roomFor(element.heights),
    ...properties,
  });
  const given = Object.entries(attributes);
  const written = (tag: string, lines: string[]): string =>
    [
      `<${tag}`,
      ...lines.map((line) => `  ${line}`),
      ">",
      `  <a href="${clubOrigin}">${escaped(fallback)}</a>`,
      `</${tag}>`,
    ].join("\n");

  if (format === "react") {
    const component = propertyFor(`-${name}`);
    const props = given.map(([key, value]) =>
      element.attributes[key]?.type === "integer"
        ? `${propertyFor(key)}={${Number(value)}}`
        : `${propertyFor(key)}="${escaped(value)}"`,
    );
    const members = style.map(
      ([key, value]) => `  ${key.startsWith("--") ? `"${key}"` : propertyFor(key)}: "${value}",`,
    );
    return `import { defineElements } from "players-club/elements";
import { ${component} } from "players-club/react";

defineElements("${clubOrigin}");

${written(component, [...props, "style={{", ...members, "}}"])}`;
  }
  const prefix = format === "div" ? "data-" : "";
  const lines = [
    ...(prefix ? [`data-players-club="${name}"`] : []),
    ...given.map(([key, value]) => `${prefix}${key}="${escaped(value)}"`),
    `style="${style.map(([key, value]) => `${key}: ${value}`).join(style.length > 2 ? ";\n    " : "; ")}"`,
  ];
  return `<script src="${clubOrigin}/embed/v1/loader.js" async></script>\n${written(prefix ? "div" : element.tag, lines)}`;
}
