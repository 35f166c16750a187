import type { TicketFault, TicketKind } from "../../rules/ticket-code.ts";

/** Said by the form before sending, and by the server to any other caller. */
export function ticketFault({ field, cause, length }: TicketFault, kind: TicketKind): string {
  const units = kind === "draw" ? "letters and digits" : "digits";
  if (field === "validationCode") return `Enter the ${length}-digit validation number from under the coating.`;
  if (cause === "characters") return `This ticket number has only ${units}. Check it and try again.`;
  return `Enter ${cause === "short" ? "all" : "at most"} ${length} ${units} of the ticket number.`;
}
