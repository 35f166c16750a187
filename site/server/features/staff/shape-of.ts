import { z } from "zod";
import type { CallContract } from "#shared/contracts/call.ts";
import type { CallShapes, Control, GroupShape, Shape } from "#shared/contracts/shape.ts";

type Schema = z.core.JSONSchema.JSONSchema;

const CONTROL_OF_FORMAT: Record<string, Control> = { date: "day", "date-time": "instant", email: "email" };

function textOf(
  schema: Schema,
  control = schema["x-control"] as Control | undefined,
): Extract<Shape, { maxLength?: number; kind: "text" | "wording" }> {
  const { minLength, maxLength, format = "" } = schema;
  return { kind: "text", control: control ?? CONTROL_OF_FORMAT[format], minLength, maxLength };
}

function groupOf({ properties = {}, required = [] }: Schema): GroupShape {
  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    { ...fromSchema(field as Schema), optional: !required.includes(name) },
  ]);
  return { kind: "group", fields: Object.fromEntries(fields) };
}

/** Objects that one field tells apart, or a few constants. */
function unionOf(members: Schema[]): Shape {
  if (members.length === 1) return fromSchema(members[0] as Schema);
  const constants = members.flatMap((member) => member.enum ?? member.const ?? []);
  if (constants.length >= members.length) return { kind: "choice", options: constants as string[] };
  const tagsOf = (member: Schema, name: string): unknown[] => {
    const tag = member.properties?.[name] as Schema | undefined;
    return tag?.enum ?? (tag?.const === undefined ? [] : [tag.const]);
  };
  const by = Object.keys(members[0]?.properties ?? {}).find((name) =>
    members.every((member) => tagsOf(member, name).length > 0),
  );
  if (!by) return { kind: "unknown" };
  const options = members.flatMap((member) => {
    const { [by]: _, ...fields } = groupOf(member).fields;
    return tagsOf(member, by).map((tag) => [tag, { kind: "group", fields }]);
  });
  return { kind: "variants", by, options: Object.fromEntries(options) };
}

function objectOf(schema: Schema): Shape {
  const { properties, propertyNames, additionalProperties } = schema;
  if (properties && Object.keys(properties).join() === "en,es") {
    const { "x-control": control } = schema;
    return { ...textOf(properties.en as Schema, control as Control | undefined), kind: "wording" };
  }
  const names = (propertyNames as Schema | undefined)?.enum;
  if (!names) return properties ? groupOf(schema) : { kind: "unknown" };
  return groupOf({ ...schema, properties: Object.fromEntries(names.map((name) => [name, additionalProperties])) });
}

function kindOf(schema: Schema): Shape {
  const { type, anyOf, oneOf } = schema;
  const members = anyOf ?? oneOf ?? (Array.isArray(type) ? type.map((each) => ({ ...schema, type: each })) : null);
  if (members) {
    const others = members.filter((member) => member.type !== "null");
    return { ...unionOf(others), nullable: others.length < members.length };
  }
  if (schema.const !== undefined) return { kind: "fixed", value: schema.const };
  if (schema.enum) return { kind: "choice", options: schema.enum as string[] };
  if (type === "string") return textOf(schema);
  if (type === "boolean") return { kind: "boolean" };
  if (type === "object") return objectOf(schema);
  if (type === "array" && schema.items) {
    return { kind: "list", item: fromSchema(schema.items as Schema), min: schema.minItems, max: schema.maxItems };
  }
  if (type !== "integer" && type !== "number") return { kind: "unknown" };
  const picks = schema["x-picks"] as string | undefined;
  return { kind: "number", isWhole: type === "integer", min: schema.minimum, max: schema.maximum, picks };
}

function fromSchema(schema: Schema): Shape {
  return { ...kindOf(schema), ...(schema.default !== undefined && { default: schema.default }) };
}

export function shapesOf({ query, body, answer, idempotent }: CallContract): CallShapes {
  const shapeOf = (schema: z.ZodType | undefined, io: "input" | "output"): Shape | null =>
    schema ? fromSchema(z.toJSONSchema(schema, { io, unrepresentable: "any" })) : null;
  return {
    query: shapeOf(query, "input"),
    body: shapeOf(body, "input"),
    answer: shapeOf(answer, "output"),
    isIdempotent: Boolean(idempotent),
  };
}
