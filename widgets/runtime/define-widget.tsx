import { defineElement } from "./define-element.ts";
import type { ElementDefinition } from "./element-definition.ts";
import { mountOf } from "./mount-widget.tsx";
import type { Widget } from "./widget.tsx";

/** Registers a widget whose code is at hand, as on the club's own pages. Elsewhere `loadWidgets` does. */
export function defineWidget<Element extends ElementDefinition, Text, Initial>(
  widget: Widget<Element, Text, Initial>,
): void {
  const mount = mountOf(widget);
  defineElement(widget.element, () => mount);
}
