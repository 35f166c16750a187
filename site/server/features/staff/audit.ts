import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { AuditNotes } from "#server/platform/http/handler.ts";
import type { Audited } from "#server/platform/http/mount-calls.ts";
import { Refusal } from "#server/platform/refusal.ts";
import type { AuditRow } from "./tables.ts";

type Entry = Pick<AuditRow, "staffId" | "role" | "call" | "action" | "subject"> & Partial<AuditRow>;

/** For what no contract declares: a sign-in, or a command. */
export async function recordAudit(club: Club, db: Db, entry: Entry): Promise<number> {
  const row = { occurredAt: club.now(), subjectId: null, playerIds: [], facts: {}, outcome: "done", ...entry };
  return (await db.insertInto("auditLog").values(row).returning("id").executeTakeFirstOrThrow()).id;
}

/** One statement whether or not the address has an account, so that both take as long. The lock bounds the rows. */
export async function recordWrongSignIn(club: Club, email: string): Promise<void> {
  await sql`
    insert into audit_log (occurred_at, staff_id, role, call, action, subject, subject_id, player_ids, facts, outcome)
    select ${club.now()}, id, role, 'POST /staff/session', 'signIn', 'staff', id::text, '{}', '{}', 'staff.signInInvalid'
    from staff where email = ${email}`.execute(club.db);
}

/** The players whom these inputs or answers name: by `playerId`, or by `id` where they are players themselves. */
function playersIn(parts: unknown[], arePlayers: boolean): number[] {
  return parts
    .map(Object)
    .flatMap((part) => [part, ...(Array.isArray(part.items) ? part.items.map(Object) : [])])
    .map((part) => part.playerId ?? (arePlayers ? part.id : undefined))
    .filter(Number.isSafeInteger);
}

const idOf = (part: unknown): string | null => Object(part).id?.toString() ?? null;

/**
 * Records a staff call as its contract declares. The row is written first, so that a crash cannot leave a change
 * with no trace, and is completed before the answer leaves, so that nothing is shown that the log does not hold.
 */
export const audited: Audited = async (club, { name, contract, caller, input }, handle) => {
  const notes: AuditNotes = { playerIds: [], facts: {} };
  if (!contract.audit || contract.audit === "none") return handle(notes);

  const { action, subject, keep = [] } = contract.audit;
  const given: Record<string, unknown> = Object.assign({}, input.query, input.body, input.params);
  const facts = Object.fromEntries(keep.map((field) => [field, given[field]]));
  const playerIds = playersIn([input.params, input.query, input.body], subject === "player");
  const { staffId, role } = caller;
  const subjectId = contract.ownAccount ? `${staffId}` : idOf(input.params);
  const row = { staffId, role, call: name, action, subject, subjectId, playerIds, facts, outcome: null };
  const id = await recordAudit(club, club.db, row);

  async function settle(outcome: string, answer?: unknown): Promise<void> {
    const all = new Set([...playerIds, ...playersIn([answer], subject === "player"), ...notes.playerIds]);
    await club.db
      .updateTable("auditLog")
      .set({ outcome, subjectId: subjectId ?? idOf(answer), playerIds: [...all], facts: { ...notes.facts, ...facts } })
      .where("id", "=", id)
      .execute();
  }

  const answer = await handle(notes).catch(async (error: unknown) => {
    await settle(error instanceof Refusal ? error.key : "server.error");
    throw error;
  });
  await settle("done", answer);
  return answer;
};
