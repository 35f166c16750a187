import type { Generated } from "kysely";
import type { AuditNotes } from "#server/platform/http/handler.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { AuditAction, AuditSubject } from "#shared/i18n/staff/audit.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";

export interface AuditRow extends AuditNotes {
  occurredAt: Date;
  /** Null for the command line. */
  staffId: number | null;
  role: StaffRole | null;
  call: string;
  action: AuditAction;
  subject: AuditSubject;
  subjectId: string | null;
  outcome: string | null;
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    staff: {
      id: Generated<number>;
      email: string;
      name: Generated<string>;
      role: StaffRole;
      language: Language;
      disabled: Generated<boolean>;
      /** Null until an invitation is accepted. */
      passwordHash: string | null;
      sealedSecret: string;
      lastStep: Generated<number>;
      recoveryHashes: Generated<Hash[]>;
      invitationHash: Hash | null;
      invitationEndsAt: Date | null;
      signedInAt: Date | null;
    };
    staffSignIns: { id: Generated<number>; tokenHash: Hash; staffId: number; activeAt: Date; dueAt: Date };
    auditLog: AuditRow & { id: Generated<number> };
  }
}
