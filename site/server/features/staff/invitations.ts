import type { Selectable } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Db, Tables, Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { newToken, tokenHash } from "#server/platform/secrets.ts";
import type { Language } from "#shared/i18n/language.ts";
import { invitationText } from "#shared/i18n/staff/letters.ts";
import { DAY_MS } from "#shared/rules/club-time.ts";
import { LONGEST_PASSWORD } from "#shared/rules/password.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";
import { sendMail } from "../mail/index.ts";
import { checkNewPassword, hashPassword } from "../players/index.ts";
import { recordAudit } from "./audit.ts";
import { liftStaffLocks } from "./check-credentials.ts";
import { newRecoveryCodes, newSealedSecret, spendCode } from "./second-step.ts";
import { endStaffSignIns } from "./staff-sign-ins.ts";

export const INVITATION_DAYS = 3;

type Account = Selectable<Tables["staff"]>;
type Credentials = Pick<
  Account,
  "passwordHash" | "sealedSecret" | "lastStep" | "recoveryHashes" | "invitationHash" | "invitationEndsAt"
>;

export interface Invitation {
  id: number;
  email: string;
  language: Language;
  key: string;
}

/** The key is in the fragment, which reaches no log. */
export const invitationPath = ({ key }: Invitation): string => `/staff/accept#${key}`;

function awaitingAcceptance(club: Club, key: string): Credentials {
  return {
    passwordHash: null,
    sealedSecret: newSealedSecret(club),
    lastStep: 0,
    recoveryHashes: [],
    invitationHash: tokenHash(key),
    invitationEndsAt: new Date(Date.now() + INVITATION_DAYS * DAY_MS),
  };
}

export async function inviteStaff(
  club: Club,
  db: Db,
  person: { email: string; role: StaffRole; language: Language },
): Promise<Invitation> {
  const key = newToken("");
  const added = await db
    .insertInto("staff")
    .values({ ...person, ...awaitingAcceptance(club, key) })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returning(["id", "email", "language"])
    .executeTakeFirst();
  return added ? { ...added, key } : refuse("staff.emailTaken", { field: "email" });
}

/** For a lost phone or a forgotten password. Whoever has the old ones is out at once. */
export async function resetStaff(club: Club, trx: Trx, id: number): Promise<Invitation> {
  const key = newToken("");
  const { disabled, ...account } =
    (await trx
      .updateTable("staff")
      .set(awaitingAcceptance(club, key))
      .where("id", "=", id)
      .returning(["id", "email", "language", "disabled"])
      .executeTakeFirst()) ?? refuse("request.notFound");
  if (disabled) refuse("staff.disabled");
  await endStaffSignIns(trx, id);
  return { ...account, key };
}

export function mailInvitation(club: Club, trx: Trx, invitation: Invitation, why: "invited" | "reset"): Promise<void> {
  const { email, language } = invitation;
  const text = invitationText[language];
  const letter = {
    subject: text.subject(club.settings.name),
    paragraphs: [text[why], text.steps],
    action: { label: text.action, path: invitationPath(invitation) },
    note: text.note(INVITATION_DAYS),
  };
  return sendMail(club, trx, { email, language }, letter);
}

export async function invitedAccount(db: Db, key: string): Promise<Account> {
  const account = await db
    .selectFrom("staff")
    .selectAll()
    .where((row) => row.and({ invitationHash: tokenHash(key), disabled: false }))
    .where("invitationEndsAt", ">", new Date())
    .forNoKeyUpdate()
    .executeTakeFirst();
  return account ?? refuse("staff.invitationInvalid");
}

/** The code shows that the authenticator works, so that no account is ever without its second step. */
export async function acceptInvitation(
  club: Club,
  key: string,
  { name, password, code }: { name: string; password: string; code: string },
): Promise<{ id: number; passwordHash: string; recoveryCodes: string[] }> {
  await checkNewPassword(club, password, LONGEST_PASSWORD);
  const passwordHash = await hashPassword(password);
  const { recoveryCodes, recoveryHashes } = newRecoveryCodes(club);
  return club.transaction(async (trx) => {
    const account = await invitedAccount(trx, key);
    const { id, role, email } = account;
    if (!(await spendCode(club, trx, account, code))) refuse("staff.codeWrong", { field: "code" });
    await trx
      .updateTable("staff")
      .set({ name, passwordHash, recoveryHashes, invitationHash: null, invitationEndsAt: null })
      .where("id", "=", id)
      .execute();
    await liftStaffLocks(club, trx, email);
    const call = "POST /staff/invitations/accept";
    await recordAudit(club, trx, { staffId: id, role, call, action: "join", subject: "staff", subjectId: `${id}` });
    return { id, passwordHash, recoveryCodes };
  });
}
