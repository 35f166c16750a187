import type { SessionState } from "#shared/client/session-store.ts";
import { type TicketEntryText, text } from "#shared/i18n/ticket-entry/en.ts";
import type { Widget } from "../runtime/widget.tsx";
import { element } from "./element.ts";
import styles from "./styles.css?inline";
import { TicketEntry } from "./TicketEntry.tsx";

export const ticketEntry: Widget<typeof element, TicketEntryText, SessionState> = {
  element,
  Component: TicketEntry,
  styles,
  english: text,
  spanish: () => import("#shared/i18n/ticket-entry/es.ts"),
};
