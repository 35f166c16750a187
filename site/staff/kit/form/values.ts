import type { Shape } from "#shared/contracts/shape.ts";

export type Group = Record<string, unknown>;

export const isMoney = (path: string): boolean => /(Cents|\bcents(Per\w+)?)(\[\d+\])?$/.test(path);

export const mayBeEmpty = (shape: Shape): boolean => Boolean(shape.nullable || shape.optional);

/** Of a group; or of variants, those of the one that the value is. */
export function fieldsOf(shape: Shape | null | undefined, value?: unknown): Record<string, Shape> {
  if (shape?.kind === "variants") return shape.options[Object(value)[shape.by]]?.fields ?? {};
  return shape?.kind === "group" ? shape.fields : {};
}

/** What a form starts with: what was given, filled out with defaults, and without what the shape does not know. */
export function startingValue(shape: Shape, given?: unknown): unknown {
  const value = given === undefined ? shape.default : given;
  if (shape.kind === "fixed") return shape.value;
  if (shape.kind === "boolean") return value ?? false;
  if (shape.kind === "list") {
    const isRepeated = shape.item.kind !== "choice" && shape.item.kind !== "number";
    const items = (value ??
      Array.from({ length: isRepeated && !mayBeEmpty(shape) ? (shape.min ?? 0) : 0 })) as unknown[];
    return items.map((item) => startingValue(shape.item, item));
  }
  if (shape.kind !== "group" && shape.kind !== "variants") return value ?? null;
  if (!value && mayBeEmpty(shape) && (shape.nullable || shape.default === undefined) && !holdsOnlyDefaults(shape))
    return null;
  const tag = shape.kind === "variants" && { [shape.by]: Object(value)[shape.by] ?? Object.keys(shape.options)[0] };
  const fields = Object.entries(fieldsOf(shape, tag));
  return {
    ...tag,
    ...Object.fromEntries(fields.map(([name, field]) => [name, startingValue(field, Object(value)[name])])),
  };
}

/** A group that may be left out only because each of its fields may. It is always shown. */
export function holdsOnlyDefaults(shape: Shape): boolean {
  if (shape.nullable) return false;
  return shape.default !== undefined || (shape.kind === "group" && Object.values(shape.fields).every(mayBeEmpty));
}

/** What is sent: a field left empty is null, or is left out, as its shape allows. */
export function sentValue(shape: Shape, value: unknown): unknown {
  const empty = shape.nullable ? null : undefined;
  if (value === "" && shape.kind === "text" && !shape.nullable && !shape.minLength && !shape.control) {
    return shape.optional && shape.default === undefined ? undefined : "";
  }
  if (value === null || value === undefined || value === "") {
    return shape.kind === "text" && !mayBeEmpty(shape) ? "" : empty;
  }
  if (shape.kind === "wording") {
    const { en = "", es } = value as Record<string, string | undefined>;
    return !en.trim() && !es?.trim() && mayBeEmpty(shape) ? empty : { en, es: es?.trim() ? es : undefined };
  }
  if (shape.kind === "list") {
    const items = (value as unknown[]).map((item) => sentValue(shape.item, item));
    return items.length === 0 && shape.nullable ? null : items;
  }
  if (shape.kind !== "group" && shape.kind !== "variants") return value;
  const group = value as Group;
  const fields = Object.entries(fieldsOf(shape, group)).map(([name, field]) => [name, sentValue(field, group[name])]);
  return { ...(shape.kind === "variants" && { [shape.by]: group[shape.by] }), ...Object.fromEntries(fields) };
}
