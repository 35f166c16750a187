export type Control =
  "long" | "markdown" | "image" | "colour" | "secret" | "email" | "day" | "time" | "instant" | "hidden";

export interface GroupShape {
  kind: "group";
  fields: Record<string, Shape>;
}

/** What the console needs to know of a schema to edit or show its values. zod itself stays on the server. */
export type Shape = { nullable?: boolean; optional?: boolean; default?: unknown } & (
  | { kind: "text" | "wording"; control?: Control; minLength?: number; maxLength?: number }
  | { kind: "number"; isWhole: boolean; min?: number; max?: number; picks?: string }
  | { kind: "boolean" }
  | { kind: "choice"; options: (string | number)[] }
  | { kind: "fixed"; value: unknown }
  | { kind: "list"; item: Shape; min?: number; max?: number }
  | GroupShape
  | { kind: "variants"; by: string; options: Record<string, GroupShape> }
  | { kind: "unknown" }
);

export interface CallShapes {
  query: Shape | null;
  body: Shape | null;
  answer: Shape | null;
  isIdempotent: boolean;
}
