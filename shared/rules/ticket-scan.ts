import {
  normaliseTicket,
  type TicketFormat,
  type TicketKind,
  type TicketNumbers,
  whyMalformed,
} from "./ticket-code.ts";

/**
 * A scratch ticket's barcode may carry its validation number behind the ticket number. Splits the
 * two where the length says so and no game's ticket numbers are that long.
 */
export function splitValidationCode(ticket: TicketNumbers, formats: readonly TicketFormat[]): TicketNumbers {
  const { kind, code, validationCode } = ticket;
  const ofKind = formats.filter((format) => format.kind === kind);
  const format = ofKind.find((each) => each.ticketLength + each.validationLength === code.length);
  if (validationCode || !format || ofKind.some((each) => each.ticketLength === code.length)) return ticket;
  return { kind, code: code.slice(0, format.ticketLength), validationCode: code.slice(format.ticketLength) };
}

/** The ticket in a barcode's text, or null for a partial read or some other barcode. */
export function readBarcode(text: string, openTab: TicketKind, formats: readonly TicketFormat[]): TicketNumbers | null {
  const readAs = (kind: TicketKind): TicketNumbers =>
    splitValidationCode(normaliseTicket({ kind, code: text }), formats);
  // Lengths are minimums, so a long code fits several kinds. The one it overshoots least is meant,
  // which lets a mixed stack be scanned without changing tabs.
  const overshoot = ({ kind, code }: TicketNumbers): number =>
    Math.min(
      ...formats
        .filter((format) => format.kind === kind && format.ticketLength <= code.length)
        .map((format) => code.length - format.ticketLength),
    );
  const kinds: TicketKind[] = /\D/.test(readAs("draw").code) ? ["draw"] : [openTab, "scratch", "quickCard"];
  const fitting = kinds.map(readAs).filter((ticket) => whyMalformed(ticket, formats)?.field !== "code");
  return fitting.sort((first, second) => overshoot(first) - overshoot(second))[0] ?? null;
}

const FRAMES_TO_AGREE = 3;

/**
 * Interleaved 2 of 5 has no check digit, so one camera frame can give wrong digits. The returned
 * function takes each frame's reading, and is true on the frame that confirms it.
 */
export function agreeingFrames(): (reading: string) => boolean {
  let last = "";
  let count = 0;
  return (reading) => {
    count = reading === last ? count + 1 : 1;
    last = reading;
    return count === FRAMES_TO_AGREE;
  };
}
