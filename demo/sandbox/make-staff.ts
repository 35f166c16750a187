import { randomUUID } from "node:crypto";
import { TOTP } from "otpauth";
import { acceptInvitation, invitedAccount, inviteStaff } from "#server/features/staff/index.ts";
import type { Club } from "#server/platform/club.ts";
import type { StaffRole } from "#shared/rules/staff-roles.ts";
import { SAMPLE_PASSWORD } from "../sample-club/players.ts";

export interface SampleStaff {
  id: number;
  email: string;
  password: string;
  passwordHash: string;
  secret: string;
  recoveryCodes: string[];
}

/** Invited, and set up as its owner would, with the sample password. */
export async function makeStaff(
  club: Club,
  role: StaffRole,
  { name, email } = { name: "Sample Colleague", email: `${role}-${randomUUID().slice(0, 8)}@staff.example` },
): Promise<SampleStaff> {
  const { key } = await inviteStaff(club, club.db, { email, role, language: "en" });
  const secret = club.unseal((await invitedAccount(club.db, key)).sealedSecret);
  const account = { name, password: SAMPLE_PASSWORD, code: new TOTP({ secret }).generate() };
  return { ...(await acceptInvitation(club, key, account)), email, password: SAMPLE_PASSWORD, secret };
}
