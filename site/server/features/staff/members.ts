import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { StaffCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfEdited } from "#server/platform/refuse-if-edited.ts";
import type { StaffMember } from "#shared/contracts/staff.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";
import { endStaffSignIns } from "./staff-sign-ins.ts";

export async function listStaff(club: Club): Promise<StaffMember[]> {
  const status = sql<StaffMember["status"]>`
    case when disabled then 'disabled' when password_hash is null then 'invited' else 'active' end`;
  const members = await club.db
    .selectFrom("staff")
    .select(["id", "email", "name", "role", "signedInAt", status.as("status")])
    .orderBy("disabled")
    .orderBy("email")
    .execute();
  return members.map((member) => ({ ...member, signedInAt: member.signedInAt?.toISOString() ?? null }));
}

/** Nobody acts on their own account, and admins take turns, so two who remove each other leave one. */
export function actOnColleague<Result>(
  club: Club,
  { staffId, signInId }: StaffCaller,
  colleagueId: number,
  act: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  if (colleagueId === staffId) refuse("staff.ownAccount");
  return club.transaction(async (trx) => {
    await sql`select pg_advisory_xact_lock(hashtext('players-club staff'))`.execute(trx);
    const signIn = trx.selectFrom("staffSignIns").select("id").where("id", "=", signInId);
    if (!(await signIn.executeTakeFirst())) refuse("auth.required");
    return act(trx);
  });
}

interface Rights {
  role: StaffRole;
  disabled: boolean;
}

export async function changeStaff(trx: Trx, id: number, { was, ...rights }: Rights & { was?: Rights }): Promise<void> {
  const stored = trx.selectFrom("staff").select(["role", "disabled"]).where("id", "=", id).forNoKeyUpdate();
  refuseIfEdited(was, (await stored.executeTakeFirst()) ?? refuse("request.notFound"));
  await trx.updateTable("staff").set(rights).where("id", "=", id).execute();
  await endStaffSignIns(trx, id);
}
