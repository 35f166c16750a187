import { sql } from "kysely";
import type { Db } from "#server/platform/database/tables.ts";
import { TICKET_KIND_OF } from "#shared/rules/game-types.ts";
import { STANDARD_FORMATS, whyMalformed } from "#shared/rules/ticket-code.ts";
import { type Game, type NewGame, ticketFormatOf } from "./catalogue.ts";

/** Whether this change of a game's type or lengths would have tickets that the club holds refused as mistyped. */
export async function strandsTickets(db: Db, before: Game, changes: NewGame): Promise<boolean> {
  const { type, ticketLength = null, validationLength = null } = changes;
  const kind = TICKET_KIND_OF[before.type];
  const was = ticketFormatOf(before, kind);
  const printed = { kind, code: "0".repeat(was.ticketLength), validationCode: "0".repeat(was.validationLength) };
  const formats = [STANDARD_FORMATS[kind], ticketFormatOf({ ...before, type, ticketLength, validationLength }, kind)];
  if (!whyMalformed(printed, formats)) return false;
  const { rows } = await sql`select from tickets where game_id = ${before.id} limit 1`.execute(db);
  return rows.length > 0;
}
