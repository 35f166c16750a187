import type { SessionState } from "#shared/client/session-store.ts";
import type { Formats } from "#shared/i18n/formats.ts";
import type { TicketEntryText } from "#shared/i18n/ticket-entry/en.ts";
import type { Membership } from "../runtime/ClubGate.tsx";
import type { WidgetProps } from "../runtime/widget.tsx";
import type { element } from "./element.ts";

export type TicketEntryProps = WidgetProps<typeof element, TicketEntryText, SessionState>;

/** What every part of the widget may need. */
export type View = TicketEntryProps & Membership & { formats: Formats };
