// Each folder of widgets that has an element.ts is one widget.
import { existsSync, readdirSync } from "node:fs";
import { propertyFor } from "../../widgets/runtime/define-element.ts";
import { describeElement } from "../../widgets/runtime/describe-element.ts";

const folder = new URL("../../widgets/", import.meta.url);
const definitionOf = (name) => new URL(`${name}/element.ts`, folder);

export const widgets = await Promise.all(
  readdirSync(folder)
    .filter((name) => existsSync(definitionOf(name)))
    .map(async (name) => ({ name, element: (await import(definitionOf(name).href)).element })),
);

/** What a browser needs of an element's definition, which also holds its reference text. */
export function outlineOf({ tag, heights, attributes }) {
  const bare = Object.entries(attributes).map(([name, { type, default: value }]) => [
    name,
    { ...(type === "integer" && { type }), default: value },
  ]);
  return { tag, heights, attributes: Object.fromEntries(bare) };
}

const titleOf = (name) => propertyFor(`-${name.replace(/^players-club-/, "")}`);

/** The React prop for an event: `onTicketEntered` for `players-club-ticket-entered`. */
export const handlerFor = (event) => `on${titleOf(event)}`;

export const described = widgets.map(({ name, element }) => ({ ...describeElement(element), title: titleOf(name) }));
