/** Every call in the club's own OpenAPI document, each with one JSON schema for all that it takes. */
export async function describedCalls(node) {
  const { paths } = (await node.api("GET /openapi.json")).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const { parameters = [], requestBody } = operation;
      const groupOf = (place) => {
        const own = parameters.filter((parameter) => parameter.in === place);
        const required = own.filter((parameter) => parameter.required).map(({ name }) => name);
        return {
          type: "object",
          required,
          properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])),
        };
      };
      const body = requestBody?.content["application/json"]?.schema;
      const properties = { path: groupOf("path"), query: groupOf("query"), ...(body && { body }) };
      return {
        ...operation,
        name: `${method.toUpperCase()} ${path}`,
        takesFile: Boolean(requestBody && !body),
        scheme: Object.keys(operation.security[0] ?? {})[0],
        input: { type: "object", properties, required: Object.keys(properties) },
      };
    }),
  );
}

/** Text that would get past a rule which a schema cannot state. */
const TEXT_BY_NAME = [
  [/email/i, "someone@saguaro.example"],
  [/password/i, "Ocotillo#Bloom7"],
  [/birthDate/, "1980-02-03"],
  [/phone/i, "6025550142"],
  [/zipCode/, "85004"],
  [/^state$/, "AZ"],
  [/^country$/, "US"],
  [/url$|link$/i, "/games"],
  [/colour/i, "#123456"],
];

const TEXT_BY_FORMAT = {
  date: () => new Date().toISOString().slice(0, 10),
  "date-time": () => new Date().toISOString(),
  uuid: () => "00000000-0000-4000-8000-000000000000",
};

const typeOf = (schema) => [schema.type].flat().find((type) => type !== "null");

function variantFor(variants, known) {
  const fits = ({ properties = {} }) =>
    Object.entries(properties).every(([name, each]) => each.enum?.length !== 1 || known?.[name] === each.enum[0]);
  return variants.find((variant) => variant.type !== "null" && fits(variant)) ?? variants[0];
}

/** A plain value for a schema. It follows `known` where it can, and leaves out what is optional unless `isWhole`. */
export function sampleOf(schema, known, isWhole, name = "") {
  const variants = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (variants) return sampleOf(variantFor(variants, known), known, isWhole, name);
  const type = typeOf(schema);
  if (known === null && !isWhole) return null;
  if (type === "object") {
    if (!schema.properties) return known ?? {};
    const taken = Object.entries(schema.properties).filter(
      ([member]) => isWhole || schema.required?.includes(member) || known?.[member] !== undefined,
    );
    return Object.fromEntries(
      taken.map(([member, each]) => [member, sampleOf(each, known?.[member], isWhole, member)]),
    );
  }
  if (type === "array") {
    const items = Array.isArray(known) && (known.length > 0 || !isWhole) ? known : Array(schema.minItems || 1).fill();
    return items.map((item) => sampleOf(schema.items ?? {}, item, isWhole, name));
  }
  const given = known ?? schema.enum?.[0] ?? schema.default;
  if (given !== undefined && given !== null) return given;
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return Math.max(schema.minimum ?? 1, 1);
  return TEXT_BY_FORMAT[schema.format]?.() ?? TEXT_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? "Sample";
}

/** The method and address of a call, given `{path, query}`. What is not text is sent as its JSON. */
export function addressOf(name, { path, query }) {
  // A lone surrogate goes as the three bytes that it would be, were it a character.
  const encoded = (value) =>
    typeof value === "string" && !value.isWellFormed()
      ? "%ED%A0%80"
      : encodeURIComponent(typeof value === "string" ? value : JSON.stringify(value));
  const search = Object.entries(query ?? {}).map(([member, value]) => `${member}=${encoded(value)}`);
  const filled = name.replace(/\{(\w+)\}/g, (_, member) => encoded(path[member]));
  return search.length > 0 ? `${filled}?${search.join("&")}` : filled;
}
