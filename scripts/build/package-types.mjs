// The package's type declarations, written from each element.ts.
import { propertyFor } from "../../widgets/runtime/define-element.ts";
import { handlerFor } from "./widgets.mjs";

const each = (record, write) =>
  Object.entries(record)
    .map(([name, entry]) => `  /** ${entry.doc} */\n  ${write(name, entry)};`)
    .join("\n");

const inTypeScript = (type) => type.replace("integer", "number");

export const attributeType = ({ type, choices }) =>
  choices?.map((choice) => JSON.stringify(choice)).join(" | ") ?? inTypeScript(type);

export const eventType = ({ detail }) =>
  `CustomEvent<{ ${Object.entries(detail)
    .map(([name, type]) => `${name}: ${inTypeScript(type)}`)
    .join("; ")} }>`;

function elementType({ title, summary, attributes: { lang: _, ...attributes } }) {
  return `/** ${summary} */
export interface ${title}Element extends HTMLElement {
${each(attributes, (name, attribute) => `${propertyFor(name)}: ${attributeType(attribute)}`)}
}`;
}

export function elementTypes(elements) {
  const events = Object.assign({}, ...elements.map((element) => element.events));
  return `/**
 * Defines every element, and loads a widget's code from the club when one appears. On a server it does nothing.
 * @param club The club's address, such as \`https://club.example\`.
 */
export function defineElements(club: string): void;

${elements.map(elementType).join("\n\n")}

export interface PlayersClubEventMap {
${each(events, (name, event) => `"${name}": ${eventType(event)}`)}
}

declare global {
  interface HTMLElementTagNameMap {
${elements.map(({ tag, title }) => `    "${tag}": ${title}Element;`).join("\n")}
  }
  interface GlobalEventHandlersEventMap extends PlayersClubEventMap {}
}
`;
}

function componentType({ title, summary, attributes, events }) {
  const attributeProp = (name, attribute) => `${propertyFor(name)}?: ${attributeType(attribute)} | undefined`;
  const eventProp = (name) =>
    `${handlerFor(name)}?: ((event: Club.PlayersClubEventMap["${name}"]) => void) | undefined`;
  const own = [...Object.keys(attributes).map(propertyFor), ...Object.keys(events).map(handlerFor)];
  return `export interface ${title}Props extends Omit<HTMLAttributes<Club.${title}Element>, ${own.map((name) => `"${name}"`).join(" | ")}> {
${each(attributes, attributeProp)}
${each(events, eventProp)}
  ref?: Ref<Club.${title}Element> | undefined;
}
/** ${summary} */
export function ${title}(props: ${title}Props): ReactNode;`;
}

export const reactTypes = (elements) => `import type { HTMLAttributes, ReactNode, Ref } from "react";
import type * as Club from "./elements.js";

${elements.map(componentType).join("\n\n")}

declare module "react" {
  interface CSSProperties {
    [property: \`--players-club-\${string}\`]: string | undefined;
  }
}
`;

export const SERVER_TYPES = `import type { ReactNode } from "react";

export interface PrerenderProps {
  /** The club's address, such as \`https://club.example\`. */
  club: string;
  /** Your page's origin, as the club has registered it. */
  origin: string;
  /** Your page's language, for widgets that name none. */
  lang?: string;
  children: ReactNode;
}

/** Wrap your app in this on the server alone. It suspends, so it needs one of React's streaming renderers. */
export function Prerender(props: PrerenderProps): ReactNode;
`;
