import type { PartnerScope } from "#shared/rules/partner-origin.ts";

/** An element's public face, as plain data. Its types, manifest and reference are made from this. */
export interface ElementDefinition {
  tag: `players-club-${string}`;
  summary: string;
  /** What a partner must have been granted. Without one, the widget works on any origin. */
  scope?: PartnerScope;
  /** The room in px to keep for it while it loads: a guest's view, at the full width of a phone and of a desktop. */
  heights: readonly [phone: number, desktop: number];
  /** Besides `lang` and `theme`, which every element has. Each is also a property, in camel case. */
  attributes: Record<string, AttributeDefinition>;
  events: Record<`players-club-${string}`, { detail: Record<string, keyof DetailTypes>; doc: string }>;
  parts: Record<string, string>;
  /** Theme properties, besides those that every element has. */
  properties?: Record<`--players-club-${string}`, string>;
}

export interface AttributeDefinition {
  type: "string" | "integer";
  choices?: readonly string[];
  default?: string | number;
  doc: string;
}

interface DetailTypes {
  integer: number;
  "integer[]": number[];
  string: string;
}

type Detail<Shape> = { [Key in keyof Shape]: DetailTypes[Shape[Key] & keyof DetailTypes] };

export type Emit<Element extends ElementDefinition> = <Name extends keyof Element["events"] & string>(
  name: Name,
  detail: Element["events"][Name] extends { detail: infer Shape } ? Detail<Shape> : never,
) => void;

export const errorEvent = {
  "players-club-error": { detail: { key: "string" }, doc: "Fires for every refusal, with its stable key." },
} as const;
