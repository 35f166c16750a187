import { type LoungeText, text } from "#shared/i18n/lucky-lounge/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import { LuckyLounge } from "./LuckyLounge.tsx";
import type { Initial } from "./props.ts";
import styles from "./styles.css?inline";

export const luckyLounge: Widget<typeof element, LoungeText, Initial> = {
  element,
  Component: LuckyLounge,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/lucky-lounge/es.ts"),
};
