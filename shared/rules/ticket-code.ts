export const TICKET_KINDS = ["scratch", "draw", "quickCard"] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];

export interface TicketNumbers {
  kind: TicketKind;
  code: string;
  /** Empty except on scratch tickets. */
  validationCode: string;
}

export interface TicketFormat {
  kind: TicketKind;
  /** A minimum: some barcodes carry more. */
  ticketLength: number;
  validationLength: number;
}

export const STANDARD_FORMATS: Record<TicketKind, TicketFormat> = {
  scratch: { kind: "scratch", ticketLength: 13, validationLength: 3 },
  draw: { kind: "draw", ticketLength: 25, validationLength: 0 },
  quickCard: { kind: "quickCard", ticketLength: 24, validationLength: 0 },
};

export const MAX_TICKET_LENGTH = 64;

/** What people and scanners put between the characters, including every dash and the invisible ones. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}\p{Cc}−]/gu;

/** The characters of a number, without separators, in upper case and at ordinary width. */
export function bareCharacters(typed: string): string {
  return /^[0-9A-Z]*$/.test(typed) ? typed : typed.normalize("NFKC").replace(SEPARATORS, "").toUpperCase();
}

export function normaliseTicket(typed: {
  kind: TicketKind;
  code: string;
  validationCode?: string | null;
}): TicketNumbers {
  return {
    kind: typed.kind,
    code: bareCharacters(typed.code),
    validationCode: typed.kind === "scratch" ? bareCharacters(typed.validationCode ?? "") : "",
  };
}

export interface TicketFault {
  field: "code" | "validationCode";
  cause: "characters" | "short" | "long";
  /** The length that would do. */
  length: number;
}

/** Why normalised numbers fit none of the formats, or null if they fit one. */
export function whyMalformed(ticket: TicketNumbers, formats: readonly TicketFormat[]): TicketFault | null {
  const { kind, code, validationCode } = ticket;
  const ofKind = formats.filter((format) => format.kind === kind);
  const fitting = ofKind.filter((format) => code.length >= format.ticketLength);
  const shortest = Math.min(...ofKind.map((format) => format.ticketLength));

  if ((kind === "draw" ? /[^0-9A-Z]/ : /\D/).test(code))
    return { field: "code", cause: "characters", length: shortest };
  if (!fitting[0]) return { field: "code", cause: "short", length: shortest };
  if (code.length > MAX_TICKET_LENGTH) return { field: "code", cause: "long", length: MAX_TICKET_LENGTH };

  const length = fitting[0].validationLength;
  if (/\D/.test(validationCode)) return { field: "validationCode", cause: "characters", length };
  if (fitting.some((format) => format.validationLength === validationCode.length)) return null;
  return { field: "validationCode", cause: validationCode.length < length ? "short" : "long", length };
}
