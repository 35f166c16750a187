import { type StaffMember, staffEmail } from "#shared/contracts/staff.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { AuditAction } from "#shared/i18n/staff/audit.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";
import {
  changeStaff,
  INVITATION_DAYS,
  type Invitation,
  invitationPath,
  inviteStaff,
  listStaff,
  recordAudit,
  resetStaff,
} from "../features/staff/index.ts";
import type { Club } from "../platform/club.ts";
import { quoted } from "../platform/csv/faults.ts";
import { OperatorError } from "../platform/operator-error.ts";
import type { Terminal } from "./task.ts";

/** The command's own entry does not say whose account it was. */
async function note(club: Club, action: AuditAction, id: number, facts = {}): Promise<void> {
  await recordAudit(club, club.db, {
    staffId: null,
    role: null,
    call: "command",
    action,
    subject: "staff",
    subjectId: `${id}`,
    facts,
  });
}

async function printLink(club: Club, invitation: Invitation, terminal: Terminal): Promise<void> {
  await terminal.note(
    `Give this link to ${invitation.email}, who will choose a password and connect an authenticator app. It works once, for ${INVITATION_DAYS} days.`,
  );
  await terminal.print(club.config.publicOrigin + invitationPath(invitation));
}

async function memberWith(club: Club, typed: string): Promise<StaffMember> {
  const member = (await listStaff(club)).find(({ email }) => email === normaliseEmail(typed));
  if (member) return member;
  throw new OperatorError(`No staff account has the address ${quoted(typed)}. \`players-club staff list\` shows them.`);
}

export const staffTasks = {
  async addStaff(
    club: Club,
    person: { email: string; role: StaffRole; language: Language },
    terminal: Terminal,
  ): Promise<void> {
    const { data: email } = staffEmail.safeParse(person.email);
    if (!email) throw new OperatorError(`${quoted(person.email)} is not an email address.`);
    const invitation = await inviteStaff(club, club.db, { ...person, email });
    await note(club, "invite", invitation.id, { role: person.role });
    await printLink(club, invitation, terminal);
  },

  /** Reopens a closed account too: this is the way back in for a club that has no admin left. */
  async resetStaff(club: Club, { email }: { email: string }, terminal: Terminal): Promise<void> {
    const { id, role } = await memberWith(club, email);
    const invitation = await club.transaction(async (trx) => {
      await changeStaff(trx, id, { role, disabled: false });
      return resetStaff(club, trx, id);
    });
    await note(club, "resetSignIn", id);
    await printLink(club, invitation, terminal);
  },

  async disableStaff(club: Club, options: { email: string }, terminal: Terminal): Promise<void> {
    const { id, role, email } = await memberWith(club, options.email);
    await club.transaction((trx) => changeStaff(trx, id, { role, disabled: true }));
    await note(club, "change", id, { disabled: true });
    await terminal.print(`Closed the staff account of ${email}.`);
  },

  async listStaff(club: Club, _options: object, terminal: Terminal): Promise<void> {
    for (const member of await listStaff(club)) await terminal.print(JSON.stringify(member));
  },
};
