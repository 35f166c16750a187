import { STANDARD_FORMATS, type TicketNumbers } from "./ticket-code.ts";

const QUICK_CARD_PREFIX = "639299";
const INSERT_AFTER = 6;

/**
 * The number by which the lottery's systems know a ticket. Players type the printed form and files
 * may hold either, so each addition is made only where it is missing.
 */
export function systemCode(ticket: TicketNumbers, insertedCharacterPrefixes: readonly string[]): string {
  const { kind, code, validationCode } = ticket;
  const beyondPrinted = code.length - STANDARD_FORMATS[kind].ticketLength;

  if (kind === "quickCard") {
    // A printed number may itself begin with the prefix's digits, so the length decides too.
    const hasPrefix = code.startsWith(QUICK_CARD_PREFIX) && beyondPrinted >= QUICK_CARD_PREFIX.length;
    return hasPrefix ? code : QUICK_CARD_PREFIX + code;
  }
  if (kind === "scratch" && beyondPrinted <= 0 && insertedCharacterPrefixes.some((prefix) => code.startsWith(prefix))) {
    return code.slice(0, INSERT_AFTER) + validationCode.charAt(0) + code.slice(INSERT_AFTER);
  }
  return code;
}
