import type { Club } from "#server/platform/club.ts";
import { inTurn } from "#server/platform/contention.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { clearLockout } from "#server/platform/lockouts.ts";
import { refuse } from "#server/platform/refusal.ts";
import { isSameSecret } from "#server/platform/secrets.ts";
import { withHasher } from "../players/index.ts";
import { liftSignInLocks, lockoutSubject, spendTry } from "../sign-ins/index.ts";
import { spendCode } from "./second-step.ts";

/** No address has a space, so a staff member's count and browser mark are never a player's. */
export const staffAccountName = (email: string): string => `staff ${email}`;

/**
 * The account with this address, password and code. One refusal serves for any of the three, so that
 * a right password gives nothing away, and wrong codes count toward the lock as wrong passwords do.
 */
export function checkCredentials(
  club: Club,
  { email, password, code }: { email: string; password: string; code: string },
  browserId: string | null,
  ifWrong: "staff.signInInvalid" | "staff.confirmationWrong",
): Promise<{ id: number; passwordHash: string }> {
  const subject = lockoutSubject(club, staffAccountName(email), browserId);
  return inTurn(subject, () =>
    withHasher(async (hash) => {
      const facts = await spendTry(club, subject);
      const account = await club.db
        .selectFrom("staff")
        .select(["id", "passwordHash", "sealedSecret"])
        .where("email", "=", email)
        .where("disabled", "=", false)
        .executeTakeFirst();
      const given = await hash(password, account?.passwordHash ?? undefined);
      if (!account?.passwordHash || !isSameSecret(given, account.passwordHash)) refuse(ifWrong, facts);
      if (!(await spendCode(club, club.db, account, code))) refuse(ifWrong, facts);
      await clearLockout(club.db, subject);
      return { id: account.id, passwordHash: account.passwordHash };
    }, browserId && staffAccountName(email)),
  );
}

export function liftStaffLocks(club: Club, db: Db, email: string): Promise<void> {
  return liftSignInLocks(club, db, staffAccountName(email));
}
