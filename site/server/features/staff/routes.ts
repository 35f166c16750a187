import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import type { StaffCaller } from "#server/platform/http/caller.ts";
import { STAFF_COOKIE } from "#server/platform/http/exchange.ts";
import type { Routes } from "#server/platform/http/handler.ts";
import { pageOf } from "#server/platform/http/page-of.ts";
import { perMinuteLimit } from "#server/platform/http/rate-limit.ts";
import { Refusal, refuse } from "#server/platform/refusal.ts";
import type { CallContract } from "#shared/contracts/call.ts";
import { type Answer, calls } from "#shared/contracts/index.ts";
import { matchesSearch } from "#shared/rules/matches-search.ts";
import { LONGEST_PASSWORD } from "#shared/rules/password.ts";
import { canMail } from "../mail/index.ts";
import { checkNewPassword, hashPassword } from "../players/index.ts";
import { knownBrowserId } from "../sign-ins/index.ts";
import { storeImage } from "../uploads/index.ts";
import { recordWrongSignIn } from "./audit.ts";
import { checkCredentials, staffAccountName } from "./check-credentials.ts";
import {
  acceptInvitation,
  type Invitation,
  invitationPath,
  invitedAccount,
  inviteStaff,
  mailInvitation,
  resetStaff,
} from "./invitations.ts";
import { actOnColleague, changeStaff, listStaff } from "./members.ts";
import { searchAudit } from "./search-audit.ts";
import { describeAuthenticator, newRecoveryCodes } from "./second-step.ts";
import { shapesOf } from "./shape-of.ts";
import { describeStaffSession, endStaffSignIns, signInStaffBrowser } from "./staff-sign-ins.ts";

const limitStrangers = perMinuteLimit(120);

/** An admin sees the link only where mail cannot carry it, since whoever has it can become that colleague. */
async function deliver(
  club: Club,
  trx: Trx,
  invitation: Invitation,
  why: "invited" | "reset",
): Promise<Answer<"POST /staff/invitations">> {
  if (!canMail(club)) return { id: invitation.id, link: club.config.publicOrigin + invitationPath(invitation) };
  await mailInvitation(club, trx, invitation, why);
  return { id: invitation.id, link: null };
}

/** Asks for both steps again, and then changes the caller's own credentials, unless they were reset meanwhile. */
async function changeOwn(
  club: Club,
  { email, signInId }: StaffCaller,
  { currentPassword: password, code }: { currentPassword: string; code: string },
  change: { passwordHash: string } | { recoveryHashes: string[] },
): Promise<void> {
  const browserId = `sign-in ${signInId}`;
  const account = await checkCredentials(club, { email, password, code }, browserId, "staff.confirmationWrong");
  await club.transaction(async (trx) => {
    const update = trx.updateTable("staff").set(change).returning("id");
    if (!(await update.where((row) => row.and(account)).executeTakeFirst())) refuse("auth.required");
    if ("passwordHash" in change) await endStaffSignIns(trx, account.id, signInId);
  });
}

export const staffRoutes = {
  async "POST /staff/session"({ club, exchange, body }) {
    limitStrangers(exchange.address);
    const browserId = knownBrowserId(club, exchange, staffAccountName(body.email));
    const account = await checkCredentials(club, body, browserId, "staff.signInInvalid").catch(
      async (error: unknown) => {
        if (error instanceof Refusal && error.key === "staff.signInInvalid") await recordWrongSignIn(club, body.email);
        throw error;
      },
    );
    await signInStaffBrowser(club, exchange, account);
    return describeStaffSession(club, account.id);
  },

  async "POST /staff/invitations/accept"({ club, exchange, body }) {
    limitStrangers(exchange.address);
    const invited = await invitedAccount(club.db, body.key);
    const who = { email: invited.email, name: body.account?.name ?? invited.name, role: invited.role };
    if (!body.account) return { ...who, authenticator: await describeAuthenticator(club, invited), recoveryCodes: [] };
    const { recoveryCodes, ...account } = await acceptInvitation(club, body.key, body.account);
    await signInStaffBrowser(club, exchange, account);
    return { ...who, authenticator: null, recoveryCodes };
  },

  "GET /staff/session": ({ club, caller }) => describeStaffSession(club, caller.staffId),

  async "DELETE /staff/session"({ club, exchange, caller }) {
    await club.db.deleteFrom("staffSignIns").where("id", "=", caller.signInId).execute();
    exchange.clearCookie(STAFF_COOKIE);
  },

  async "PUT /staff/me/password"({ club, caller, body }) {
    await checkNewPassword(club, body.password, LONGEST_PASSWORD);
    await changeOwn(club, caller, body, { passwordHash: await hashPassword(body.password) });
  },

  async "POST /staff/me/recovery-codes"({ club, caller, body }) {
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes(club);
    await changeOwn(club, caller, body, { recoveryHashes });
    return { recoveryCodes };
  },

  async "GET /staff/shapes"({ query }) {
    const contract = (calls as Record<string, CallContract>)[query.call];
    return contract?.access === "staff" ? shapesOf(contract) : refuse("request.notFound");
  },

  async "POST /staff/images"({ club, file, audit }) {
    const url = await storeImage(club, file);
    audit.facts.url = url;
    return { url };
  },

  async "GET /staff/members"({ club, query }) {
    const found = (await listStaff(club)).filter(
      ({ name, email, role }) => matchesSearch(query.q, [name, email]) && role === (query.role ?? role),
    );
    return pageOf(found, query);
  },

  "POST /staff/invitations": ({ club, body }) =>
    club.transaction(async (trx) => deliver(club, trx, await inviteStaff(club, trx, body), "invited")),

  "PUT /staff/members/{id}": async ({ club, caller, params, body }) =>
    actOnColleague(club, caller, params.id, (trx) => changeStaff(trx, params.id, body)),

  "POST /staff/members/{id}/reset": async ({ club, caller, params }) =>
    actOnColleague(club, caller, params.id, async (trx) =>
      deliver(club, trx, await resetStaff(club, trx, params.id), "reset"),
    ),

  "GET /staff/audit": ({ club, query }) => searchAudit(club, query),
} satisfies Routes;
