import { type QuickDrawText, text } from "#shared/i18n/quick-draw/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import { QuickDraw } from "./QuickDraw.tsx";
import styles from "./styles.css?inline";
import type { Watched } from "./watch-game.ts";

export const quickDraw: Widget<typeof element, QuickDrawText, Watched> = {
  element,
  Component: QuickDraw,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/quick-draw/es.ts"),
};
