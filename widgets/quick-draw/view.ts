import type { Board, DrawResult } from "#shared/contracts/results.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import type { QuickDrawText } from "#shared/i18n/quick-draw/en.ts";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";
import type { Watched } from "./watch-game.ts";

/** About six months. */
const NEEDS_YEAR_MS = 15e9;

export type Props = WidgetProps<typeof element, QuickDrawText, Watched>;

/** What every part of the widget is given. */
export interface View extends Pick<Props, "language" | "text"> {
  board: Board;
}

export const drawLabel = ({ drawNumber }: DrawResult): string => (drawNumber === null ? "" : `#${drawNumber}`);

/** Always with its day, so that yesterday's draw cannot pass for today's. */
export function drawTime({ language, board }: View, { drawnAt, date }: DrawResult): string {
  const formats = formatsFor(language, board.club.timeZone);
  return drawnAt && Date.parse(board.now) - Date.parse(drawnAt) < NEEDS_YEAR_MS
    ? formats.dayAndTime(drawnAt)
    : formats.day(date);
}
