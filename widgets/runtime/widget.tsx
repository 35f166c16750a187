import type { ComponentType, ReactNode } from "react";
import type { ClubInfo } from "#shared/contracts/club.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { ElementDefinition, Emit } from "./element-definition.ts";

/** What the server rendered from. In a browser it is given only to a pre-rendered element. */
export interface Prerendered<Initial> {
  initial?: Initial | undefined;
  /** In place of `initial` on a partner's page, where `ClubGate` shows a guest's view until the club has answered. */
  knownClub?: ClubInfo | undefined;
}

/** What a widget's component is given, in a browser and on the server alike. */
export interface WidgetProps<Element extends ElementDefinition, Text, Initial> extends Prerendered<Initial> {
  language: Language;
  text: Text;
  attributes: Partial<Record<keyof Element["attributes"], string | null>>;
  emit: Emit<Element>;
  /** Adds the style sheet of a part that was loaded on first use. */
  addStyles(css: string): void;
}

export interface Widget<Element extends ElementDefinition, Text, Initial> {
  element: Element;
  Component: ComponentType<WidgetProps<Element, Text, Initial>>;
  styles: string;
  english: Text;
  spanish(): Promise<{ text: Text }>;
}

/** The markup inside an element's `[data-root]`. */
export function WidgetRoot<Element extends ElementDefinition, Text, Initial>({
  Component,
  theme,
  ...props
}: WidgetProps<Element, Text, Initial> &
  Pick<Widget<Element, Text, Initial>, "Component"> & { theme: string | null }): ReactNode {
  return (
    <div className="theme" data-theme={theme} lang={props.language}>
      <Component {...props} />
    </div>
  );
}
