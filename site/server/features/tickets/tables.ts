import type { Generated } from "kysely";
import type { Hash } from "#server/platform/secrets.ts";
import type { ClubDay } from "#shared/rules/club-time.ts";
import type { EntryCounts } from "#shared/rules/ticket-allowance.ts";

export interface TicketEntryRow extends EntryCounts {
  playerId: number;
  number: number;
  enteredAt: Date;
  gameId: number;
  priceCents: number;
  points: number;
  consentVersion: number;
  drawingIds: number[];
  /** Lets a player tell their tickets apart in history. */
  codeEnding: string;
  partnerOrigin: string | null;
  /** In all its drawings together. */
  entryCount: number;
  pendingUntil: Date | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    ticketSets: { id: Generated<number>; name: string; startsOn: ClubDay | null; endsOn: ClubDay | null };
    tickets: {
      codeHash: Hash;
      /** Rises with every change, and guards the write of an entry or a wrong guess. */
      version: number;
      enteredBy: number | null;
      entryNumber: number | null;
    };
    ticketCancellations: { codeHash: Hash; cancelledAt: Date };
    ticketEntries: TicketEntryRow & { reversedAt: Date | null };
  }
}
