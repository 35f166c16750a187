import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { StaffCaller } from "#server/platform/http/caller.ts";
import { type Exchange, STAFF_COOKIE } from "#server/platform/http/exchange.ts";
import { pruneDue } from "#server/platform/prune.ts";
import { refuse } from "#server/platform/refusal.ts";
import { newToken, tokenHash } from "#server/platform/secrets.ts";
import type { CallContract } from "#shared/contracts/call.ts";
import { calls } from "#shared/contracts/index.ts";
import type { StaffSession } from "#shared/contracts/staff.ts";
import { HOUR_MS, MINUTE_MS } from "#shared/rules/club-time.ts";
import { roleOpens } from "#shared/rules/staff-roles.ts";
import { markBrowser } from "../sign-ins/index.ts";
import { recordAudit } from "./audit.ts";
import { staffAccountName } from "./check-credentials.ts";

export const STAFF_TOKEN_PREFIX = "pcw_";
const IDLE_MS = 30 * MINUTE_MS;
const LONGEST_MS = 12 * HOUR_MS;

/** The password's hash is the one that was checked: a reset that landed meanwhile lets nobody in. */
export function startStaffSignIn(
  club: Club,
  { id, passwordHash }: { id: number; passwordHash: string },
): Promise<{ token: string; email: string }> {
  const [token, now] = [newToken(STAFF_TOKEN_PREFIX), new Date()];
  return club.transaction(async (trx) => {
    const account = await trx
      .updateTable("staff")
      .set({ signedInAt: now })
      .where((row) => row.and({ id, passwordHash, disabled: false }))
      .returning(["role", "email"])
      .executeTakeFirst();
    if (!account) refuse("staff.signInInvalid");
    const dueAt = new Date(now.getTime() + LONGEST_MS);
    await trx
      .insertInto("staffSignIns")
      .values({ staffId: id, tokenHash: tokenHash(token), activeAt: now, dueAt })
      .execute();
    const entry = { call: "POST /staff/session", action: "signIn", subject: "staff", subjectId: `${id}` } as const;
    await recordAudit(club, trx, { ...entry, staffId: id, role: account.role });
    return { token, email: account.email };
  });
}

export async function signInStaffBrowser(
  club: Club,
  exchange: Exchange,
  account: { id: number; passwordHash: string },
): Promise<void> {
  const { token, email } = await startStaffSignIn(club, account);
  // The new cookie replaces the old one, whose sign-in nobody could end afterwards.
  await club.db
    .deleteFrom("staffSignIns")
    .where("tokenHash", "=", tokenHash(exchange.cookie(STAFF_COOKIE) ?? ""))
    .execute();
  exchange.setCookie(STAFF_COOKIE, token);
  markBrowser(club, exchange, staffAccountName(email));
  club.log.info({ staffId: account.id, address: exchange.address }, "staff signed in");
}

export async function identifyStaff(club: Club, token: string, passive: boolean): Promise<StaffCaller | null> {
  const now = new Date();
  const found = await club.db
    .selectFrom("staffSignIns")
    .innerJoin("staff", "staff.id", "staffId")
    .select(["staffSignIns.id as signInId", "staffId", "role", "name", "email", "activeAt"])
    .where("tokenHash", "=", tokenHash(token))
    .where("disabled", "=", false)
    .where("dueAt", ">", now)
    .where("activeAt", ">", new Date(now.getTime() - IDLE_MS))
    .executeTakeFirst();
  if (!found) return null;
  const { activeAt, ...caller } = found;
  if (!passive && now.getTime() - activeAt.getTime() > MINUTE_MS) {
    await club.db.updateTable("staffSignIns").set({ activeAt: now }).where("id", "=", caller.signInId).execute();
  }
  return { kind: "staff", ...caller };
}

export async function describeStaffSession(club: Club, staffId: number): Promise<StaffSession> {
  const account = await club.db
    .selectFrom("staff")
    .select(["id", "email", "name", "role", sql<number>`cardinality(recovery_hashes)`.as("recoveryCodesLeft")])
    .where("id", "=", staffId)
    .executeTakeFirstOrThrow();
  const open = Object.entries<CallContract>(calls).filter(
    ([, { access, roles }]) => access === "staff" && roleOpens(account.role, roles),
  );
  return { ...account, calls: open.map(([name]) => name) };
}

export async function endStaffSignIns(db: Db, staffId: number, exceptSignInId = 0): Promise<void> {
  await db.deleteFrom("staffSignIns").where("staffId", "=", staffId).where("id", "<>", exceptSignInId).execute();
}

export function pruneStaffSignIns(club: Club): Promise<void> {
  return pruneDue(club.db, "staff_sign_ins", new Date());
}
