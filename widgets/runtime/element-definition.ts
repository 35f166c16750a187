/** An element's public face, as plain data. */
export interface ElementDefinition {
  tag: `players-club-${string}`;
  summary: string;
  /** Besides `lang` and `theme`, which every element has. Each is also a property, in camel case. */
  attributes: Record<string, { type: "string" | "integer"; default?: string | number; doc: string }>;
  events: Record<`players-club-${string}`, { detail: Record<string, keyof DetailTypes>; doc: string }>;
  parts: Record<string, string>;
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
