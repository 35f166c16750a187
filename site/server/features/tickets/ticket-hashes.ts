import type { Club } from "#server/platform/club.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { TicketNumbers } from "#shared/rules/ticket-code.ts";
import { systemCode } from "#shared/rules/ticket-identity.ts";

export interface TicketHashes {
  codeHash: Hash;
  validationHash: Hash | null;
}

/** All that the club stores of a ticket's numbers. */
export function ticketHashes(club: Club, ticket: TicketNumbers): TicketHashes {
  const codeHash = club.keyedHash(
    `${ticket.kind} ticket`,
    systemCode(ticket, club.settings.tickets.insertedCharacterPrefixes),
  );
  // Bound to its ticket, or the thousand possible numbers would show as a thousand repeating hashes.
  const validationHash = ticket.validationCode ? club.keyedHash("validation", codeHash + ticket.validationCode) : null;
  return { codeHash, validationHash };
}

/** Names a ticket's posting and entries. The journal refuses a second posting under it. */
export function ticketSourceKey(codeHash: Hash): string {
  return `ticket:${codeHash}`;
}
