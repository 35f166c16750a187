import { propertyFor } from "../../widgets/runtime/define-element.ts";
import { attributeType, eventType } from "./package-types.mjs";

const named = (record) => Object.entries(record).map(([name, description]) => ({ name, description }));

const DEFINE_ELEMENTS = {
  kind: "function",
  name: "defineElements",
  summary: "Defines every element. Importing the module alone defines none.",
  parameters: [{ name: "club", type: { text: "string" }, description: "The club's address." }],
};

function declarationOf({ tag, title, summary, attributes, events, parts, properties }) {
  const typed = Object.entries(attributes).map(([name, attribute]) => ({
    name,
    description: attribute.doc,
    type: { text: attributeType(attribute) },
    default: JSON.stringify(attribute.default),
  }));
  return {
    kind: "class",
    customElement: true,
    name: `${title}Element`,
    tagName: tag,
    summary,
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: typed.map((attribute) => ({ ...attribute, fieldName: propertyFor(attribute.name) })),
    members: typed.map(({ name, ...field }) => ({
      ...field,
      kind: "field",
      name: propertyFor(name),
      attribute: name,
      reflects: true,
    })),
    events: Object.entries(events).map(([name, event]) => ({
      name,
      description: event.doc,
      type: { text: eventType(event) },
    })),
    cssParts: named(parts),
    cssProperties: named(properties),
  };
}

/** The custom-elements manifest, which editors and framework tools read. */
export function manifest(elements) {
  const declarations = elements.map(declarationOf);
  const exports = declarations.map(({ tagName, name }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name },
  }));
  const { name } = DEFINE_ELEMENTS;
  declarations.push(DEFINE_ELEMENTS);
  exports.push({ kind: "js", name, declaration: { name } });
  return {
    schemaVersion: "2.1.0",
    modules: [{ kind: "javascript-module", path: "dist/package/elements.js", declarations, exports }],
  };
}
