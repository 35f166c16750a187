import { renderToStaticMarkup } from "react-dom/server";
import type { Language } from "#shared/i18n/language.ts";
import type { ElementDefinition } from "./element-definition.ts";
import { type Widget, type WidgetProps, WidgetRoot } from "./widget.tsx";

const ignore = (): void => {};

/** The inside of an element's declarative shadow root. The browser's widget takes this DOM over as it stands. */
export async function prerender<Element extends ElementDefinition, Text, Initial>(
  widget: Widget<Element, Text, Initial>,
  language: Language,
  attributes: WidgetProps<Element, Text, Initial>["attributes"] & { theme?: string },
  initial: Initial,
): Promise<string> {
  const text = language === "es" ? (await widget.spanish()).text : widget.english;
  const root = (
    <div data-root={JSON.stringify(initial)}>
      <WidgetRoot
        Component={widget.Component}
        theme={attributes.theme ?? null}
        {...{ language, text, attributes, initial }}
        emit={ignore}
        addStyles={ignore}
      />
    </div>
  );
  return `<style>${widget.styles}</style>${renderToStaticMarkup(root)}`;
}
