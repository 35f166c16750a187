import { LANGUAGES } from "#shared/i18n/language.ts";
import type { ElementDefinition } from "./element-definition.ts";

const COMMON = {
  attributes: {
    lang: { type: "string", choices: LANGUAGES, doc: "The language. By default, that of the page around it." },
    theme: {
      type: "string",
      choices: ["light", "dark", "auto"],
      doc: "`auto` follows the visitor's device. By default, the widget's own look.",
    },
  },
  properties: {
    "--players-club-primary": "Main buttons, links and the chosen tab. By default, the club's colour.",
    "--players-club-on-primary": "Text on the primary colour.",
    "--players-club-accent": "Highlights and tints. By default, the club's accent.",
    "--players-club-surface": "The background of cards and dialogs.",
    "--players-club-text": "Text on that background.",
    "--players-club-radius": "The rounding of corners, as a length.",
  },
} satisfies Partial<ElementDefinition>;

export type ElementDescription = ElementDefinition & { properties: Record<string, string> };

/** An element's whole public face: its own definition, and what every element has. */
export function describeElement(element: ElementDefinition): ElementDescription {
  return {
    ...element,
    attributes: { ...element.attributes, ...COMMON.attributes },
    properties: { ...element.properties, ...COMMON.properties },
  };
}
