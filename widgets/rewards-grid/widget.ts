import { type RewardsGridText, text } from "#shared/i18n/rewards-grid/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import type { Initial } from "./props.ts";
import { RewardsGrid } from "./RewardsGrid.tsx";
import styles from "./styles.css?inline";

export const rewardsGrid: Widget<typeof element, RewardsGridText, Initial> = {
  element,
  Component: RewardsGrid,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/rewards-grid/es.ts"),
};
