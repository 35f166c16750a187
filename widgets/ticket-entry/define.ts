import { defineWidget } from "../runtime/define-widget.tsx";
import { ticketEntry } from "./widget.ts";

defineWidget(ticketEntry);
