import { describeElement } from "#widgets/runtime/describe-element.ts";
import type { ElementDefinition } from "#widgets/runtime/element-definition.ts";

const definitions = import.meta.glob<ElementDefinition>("../widgets/*/element.ts", { eager: true, import: "element" });

/** In the order in which partners tend to want them. */
const SCOPES = ["tickets", undefined, "balances", "rewards", "arcade", "store"];

/** Every widget's description, by the name of its folder. */
export const widgets = Object.fromEntries(
  Object.values(definitions)
    .sort((one, other) => SCOPES.indexOf(one.scope) - SCOPES.indexOf(other.scope))
    .map((element) => [element.tag.replace("players-club-", ""), describeElement(element)]),
);
