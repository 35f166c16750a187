import type { Club } from "#server/platform/club.ts";
import type { Step } from "#server/platform/database/guarded-write.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { TicketEntry } from "#shared/contracts/tickets.ts";
import type { Wallet } from "../ledger/index.ts";

export interface Collecting extends Pick<TicketEntry, "collections"> {
  /** They join the entry's one write. */
  steps: Step[];
  /** As it stands after the steps. */
  wallet: Wallet;
}

/** What a ticket does in the features above this one. `app.ts` supplies them. */
export interface TicketHooks {
  /** Runs on every entry, so it must not ask the database about a game that does not concern it. */
  entered(club: Club, wallet: Wallet, ticket: { gameId: number; sourceKey: string; now: Date }): Promise<Collecting>;
  /** Undoes that, on a locked wallet. Returns the wallet as it then stands. */
  cancelled(trx: Trx, wallet: Wallet, sourceKey: string, now: Date): Promise<Wallet>;
}
