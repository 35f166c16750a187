import { renderToStaticMarkup } from "react-dom/server";
import { clubOrigin, withClubOrigin } from "#shared/client/club-origin.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { ElementDefinition } from "./element-definition.ts";
import { type Prerendered, type Widget, type WidgetProps, WidgetRoot } from "./widget.tsx";

const ignore = (): void => {};

/** The inside of an element's declarative shadow root. The browser's widget takes this DOM over as it stands. */
export async function prerender<Element extends ElementDefinition, Text, Initial>(
  widget: Widget<Element, Text, Initial>,
  language: Language,
  attributes: WidgetProps<Element, Text, Initial>["attributes"] & { theme?: string },
  from: Prerendered<Initial>,
  /** For a page that is not the club's. */
  abroad?: { clubOrigin: string; colours: Record<string, string> },
): Promise<string> {
  const text = language === "es" ? (await widget.spanish()).text : widget.english;
  const root = (
    <div data-root={JSON.stringify(from)}>
      <WidgetRoot
        Component={widget.Component}
        theme={attributes.theme ?? null}
        {...{ language, text, attributes, ...from }}
        emit={ignore}
        addStyles={ignore}
      />
    </div>
  );
  const colours = Object.entries(abroad?.colours ?? {}).map(([name, colour]) => `:host{--club-${name}:${colour}}`);
  return `<style>${widget.styles}${colours.join("")}</style>${withClubOrigin(abroad?.clubOrigin ?? clubOrigin, () => renderToStaticMarkup(root))}`;
}
