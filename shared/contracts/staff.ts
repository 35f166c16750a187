import { z } from "zod";
import { type AuditAction, type AuditSubject, auditNames } from "../i18n/staff/audit.ts";
import { isEmailAddress, MAX_EMAIL_LENGTH } from "../rules/email-address.ts";
import { STAFF_ROLES } from "../rules/staff-roles.ts";
import type { CallContracts } from "./call.ts";
import { day, idInPath, instant, language, listOf, paging, text } from "./fields.ts";
import { replacing, searching, secret } from "./form-fields.ts";
import type { Shape } from "./shape.ts";
import { IMAGE_REFUSALS } from "./uploads.ts";

export const staffRole = z.enum(STAFF_ROLES);
export const staffEmail = text(MAX_EMAIL_LENGTH)
  .trim()
  .min(1)
  .toLowerCase()
  .refine(isEmailAddress, "Must be an email address")
  .meta({ "x-control": "email" });
const name = text(80).trim().min(1);
const code = text(40).min(1).describe("From the authenticator app, or a recovery code. Each works once.");
const byId = z.object({ id: idInPath });

const staffSession = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  role: staffRole,
  recoveryCodesLeft: z.int(),
  calls: z.array(z.string()).describe("The staff calls that the role opens."),
});
export type StaffSession = z.output<typeof staffSession>;

const member = z.object({
  id: z.int(),
  email: z.string(),
  name: z.string(),
  role: staffRole,
  status: z.enum(["invited", "active", "disabled"]),
  signedInAt: instant.nullable(),
});
export type StaffMember = z.output<typeof member>;

const invitation = z.object({
  id: z.int(),
  link: z.string().nullable().describe("Only where the club cannot send mail, for the admin to pass on."),
});
const recoveryCodes = z.array(z.string()).describe("Shown once.");

const auditAction = z.enum(Object.keys(auditNames.actions) as AuditAction[]);
const auditSubject = z.enum(Object.keys(auditNames.subjects) as AuditSubject[]);
const auditEntry = z.object({
  id: z.int(),
  occurredAt: instant,
  staffName: z.string().nullable().describe("Null for the command line."),
  staffEmail: z.string().nullable(),
  role: staffRole.nullable(),
  call: z.string(),
  action: auditAction,
  subject: auditSubject,
  subjectId: z.string().nullable(),
  playerIds: z.array(z.int()),
  facts: z.record(z.string(), z.unknown()),
  outcome: z.string().nullable().describe("`done`, or a refusal's key. Null if the call has not finished."),
});

const shape = (z.looseObject({ kind: z.string() }) as unknown as z.ZodType<Shape>).nullable();
const ownAccount = { access: "staff", roles: STAFF_ROLES, ownAccount: true } as const;

export const staffCalls = {
  "POST /staff/session": {
    summary: "Sign in as staff, with both steps at once",
    access: "anyone",
    duringOutage: true,
    body: z.object({ email: staffEmail, password: secret, code }),
    answer: staffSession,
    refusals: ["staff.signInInvalid", "signIn.locked"],
  },
  "POST /staff/invitations/accept": {
    summary: "With only a key, show its authenticator secret. With `account` too, set up the account and sign in",
    access: "anyone",
    duringOutage: true,
    body: z.object({ key: text(100), account: z.object({ name, password: secret, code }).optional() }),
    answer: z.object({
      email: z.string(),
      name: z.string(),
      role: staffRole,
      authenticator: z.object({ secret: z.string(), uri: z.string(), qrSvg: z.string() }).nullable(),
      recoveryCodes,
    }),
    refusals: ["staff.invitationInvalid", "staff.codeWrong", "password.weak", "password.common"],
  },
  "GET /staff/session": { summary: "Who is signed in", ...ownAccount, audit: "none", answer: staffSession },
  "DELETE /staff/session": { summary: "Sign out", ...ownAccount, audit: { action: "signOut", subject: "staff" } },
  "PUT /staff/me/password": {
    summary: "Change one's own password, and end one's other sign-ins",
    ...ownAccount,
    audit: { action: "changePassword", subject: "staff" },
    body: z.object({ currentPassword: secret, password: secret, code }),
    refusals: ["staff.confirmationWrong", "signIn.locked", "password.weak", "password.common"],
  },
  "POST /staff/me/recovery-codes": {
    summary: "Replace one's own recovery codes",
    ...ownAccount,
    audit: { action: "renewCodes", subject: "staff" },
    body: z.object({ currentPassword: secret, code }),
    answer: z.object({ recoveryCodes }),
    refusals: ["staff.confirmationWrong", "signIn.locked"],
  },
  "GET /staff/shapes": {
    summary: "A staff call's query, body and answer, from which the console makes its filters, form and table",
    ...ownAccount,
    audit: "none",
    query: z.object({ call: text(200) }),
    answer: z.object({ query: shape, body: shape, answer: shape, isIdempotent: z.boolean() }),
    refusals: ["request.notFound"],
  },
  "POST /staff/images": {
    summary: "Store a picture for the club's pages. Anyone who has its path can see it",
    access: "staff",
    roles: ["marketing", "drawings"],
    audit: { action: "add", subject: "image" },
    file: true,
    maxBodyBytes: 15_000_000,
    status: 201,
    answer: z.object({ url: z.string() }),
    refusals: IMAGE_REFUSALS,
  },
  "GET /staff/members": {
    summary: "Staff accounts",
    access: "staff",
    roles: ["auditor"],
    audit: "none",
    query: z.object({ q: searching.q, role: staffRole.optional(), ...paging }),
    answer: listOf(member),
  },
  "POST /staff/invitations": {
    summary: "Invite someone to the staff",
    access: "staff",
    roles: [],
    audit: { action: "invite", subject: "staff", keep: ["role"] },
    body: z.object({ email: staffEmail, role: staffRole, language: language.default("en") }),
    status: 201,
    answer: invitation,
    refusals: ["staff.emailTaken"],
  },
  "PUT /staff/members/{id}": {
    summary: "Change a colleague's role, or close their account. Either ends their sign-ins",
    access: "staff",
    roles: [],
    audit: { action: "change", subject: "staff", keep: ["role", "disabled"] },
    params: byId,
    body: replacing(z.object({ role: staffRole, disabled: z.boolean().default(false) })),
    refusals: ["staff.ownAccount", "content.editedElsewhere"],
  },
  "POST /staff/members/{id}/reset": {
    summary: "Void a colleague's password, authenticator and sign-ins, and invite them afresh",
    access: "staff",
    roles: [],
    audit: { action: "resetSignIn", subject: "staff" },
    params: byId,
    status: 201,
    answer: invitation,
    refusals: ["staff.ownAccount", "staff.disabled"],
  },
  "GET /staff/audit": {
    summary: "Search the audit log, newest first",
    access: "staff",
    roles: ["auditor"],
    audit: "none",
    query: z.object({
      q: searching.q.describe("Part of a staff member's name or address, or a subject's whole id."),
      playerId: z.coerce.number<number | string>().int().min(1).optional(),
      action: auditAction.optional(),
      subject: auditSubject.optional(),
      from: day.optional(),
      to: day.optional(),
      ...paging,
    }),
    answer: listOf(auditEntry).extend({ hasMore: z.boolean().describe("The count stopped short of the end.") }),
  },
} as const satisfies CallContracts;
