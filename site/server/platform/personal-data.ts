import type { Club } from "./club.ts";
import type { Trx } from "./database/tables.ts";

/** What one feature holds about a player. `app.ts` lists the parts. */
export interface PersonalData {
  /** Members for the player's download. No secret, hash or other person belongs in them. */
  download(club: Club, playerId: number): Promise<Record<string, unknown>>;
  /** Runs while the player's row is locked and still whole. Left out where the rows say nothing without that row. */
  erase?(club: Club, trx: Trx, player: { id: number; email: string }): Promise<void>;
}
