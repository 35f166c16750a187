// Reads the OpenAPI description into the rows that the reference pages show.

interface Schema {
  type?: string | string[];
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

type Content = { content?: Record<string, { schema?: Schema }> };

interface Operation {
  summary: string;
  security: Record<string, string[]>[];
  parameters?: { name: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content & { description: string }>;
}

export interface Term {
  name: string;
  type?: string | undefined;
  isOptional?: boolean;
  doc?: string | undefined;
}

export interface ApiCall extends Operation {
  method: string;
  path: string;
}

const formsOf = (schema: Schema): Schema[] | undefined => schema.anyOf ?? schema.oneOf ?? schema.allOf;

function typeOf(schema: Schema): string {
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  const types = formsOf(schema)?.map(typeOf) ?? [schema.type ?? "any"].flat();
  const worded = (type: string): string => {
    if (type === "array" && schema.items) return `list of ${typeOf(schema.items)}`;
    return type === "string" && schema.format ? schema.format : type;
  };
  return [...new Set(types.map(worded))].join(" | ");
}

/** Every field at any depth, by its path, such as `items[].title.en`. The forms of a union are listed together. */
function fieldsOf(schema: Schema, path = ""): Term[] {
  if (schema.items) return fieldsOf(schema.items, `${path}[]`);
  const forms = formsOf(schema);
  if (forms) {
    const byName = Map.groupBy(
      forms.flatMap((form) => fieldsOf(form, path)),
      ({ name }) => name,
    );
    return [...byName].map(([name, same]) => ({
      ...same[0],
      name,
      type: [...new Set(same.map(({ type }) => type))].join(" | "),
    }));
  }
  return Object.entries(schema.properties ?? {}).flatMap(([key, field]) => {
    const name = path ? `${path}.${key}` : key;
    return [
      { name, type: typeOf(field), isOptional: !schema.required?.includes(key), doc: field.description },
      ...fieldsOf(field, name),
    ];
  });
}

/** A body that is not JSON is known by its media type alone. */
export function termsIn(message: Content | undefined): Term[] {
  return Object.entries(message?.content ?? {}).flatMap(([mediaType, { schema = {} }]) =>
    mediaType === "application/json" ? fieldsOf(schema) : [{ name: mediaType }],
  );
}

export function parametersOf({ parameters = [] }: ApiCall): Term[] {
  return parameters.map(({ name, required, description, schema }) => ({
    name,
    type: typeOf(schema),
    isOptional: !required,
    doc: description,
  }));
}

/** The calls by the first part of their path, in the order of the alphabet. */
export function callGroups(openApi: unknown): Map<string, ApiCall[]> {
  const { paths } = openApi as { paths: Record<string, Record<string, Operation>> };
  const calls = Object.entries(paths)
    .sort(([one], [other]) => one.localeCompare(other))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, method: method.toUpperCase(), path })),
    );
  return Map.groupBy(calls, ({ path }) => path.split("/")[1] as string);
}

export const anchorOf = ({ method, path }: ApiCall): string => `${method}${path}`.replace(/\W+/g, "-").toLowerCase();
