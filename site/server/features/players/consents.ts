import { type Generated, sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";

export interface Consent {
  playerId: number;
  /** `terms`, `privacy`, `loungeTerms`, `mail:` and a topic, `rules:` and a promotion, or `updates:` and a drawing. */
  subject: string;
  /** Of the text that the player was shown. Null where the club had published none. */
  version: string | null;
  /** False for a withdrawal. */
  given: boolean;
  source: "registration" | "settings" | "unsubscribe" | "import" | "freeEntry";
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    consents: Consent & { id: Generated<number>; recordedAt: Date };
  }
}

/** Adds to the record of what players agreed to, and when. */
export async function recordConsents(club: Club, trx: Trx, consents: Consent[], at = club.now()): Promise<void> {
  await sql`
    insert into consents (player_id, subject, version, given, source, recorded_at)
    select *, ${at}::timestamptz from json_to_recordset(${JSON.stringify(consents)})
      as consent ("playerId" bigint, subject text, version text, given boolean, source text)`.execute(trx);
}
