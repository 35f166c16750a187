import type { SessionState } from "#shared/client/session-store.ts";
import { type PointsStripText, text } from "#shared/i18n/points-strip/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import { PointsStrip } from "./PointsStrip.tsx";
import styles from "./styles.css?inline";

export const pointsStrip: Widget<typeof element, PointsStripText, SessionState> = {
  element,
  Component: PointsStrip,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/points-strip/es.ts"),
};
