import type { Club } from "#server/platform/club.ts";
import type { PlayerCaller } from "#server/platform/http/caller.ts";
import { refuse } from "#server/platform/refusal.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { requireMail, sendMail } from "../mail/index.ts";
import {
  checkNewPassword,
  excludePlayer,
  exclusionEnds,
  hashPassword,
  lockActivePlayer,
  lockPlayerByEmail,
} from "../players/index.ts";
import { checkKey, requestLink, revokeKeys, setPassword } from "../recovery/index.ts";
import { confirmPassword } from "../sign-ins/index.ts";

export async function changePassword(club: Club, caller: PlayerCaller, current: string, wanted: string): Promise<void> {
  const confirmed = await confirmPassword(club, caller, current);
  if (wanted === current) refuse("password.samePassword", { field: "password" });
  await checkNewPassword(club, wanted);
  const passwordHash = await hashPassword(wanted);
  await club.transaction(async (trx) => {
    const player = await lockActivePlayer(trx, caller.playerId);
    // A reset that landed meanwhile must not be undone with the password that it replaced.
    if (player.passwordHash !== confirmed.passwordHash) refuse("password.wrong", { field: "currentPassword" });
    await setPassword(club, trx, player, passwordHash, caller.signInId);
  });
  club.log.info({ playerId: caller.playerId }, "changed a password");
}

export async function askForEmailChange(
  club: Club,
  caller: PlayerCaller,
  typed: string,
  password: string,
): Promise<void> {
  requireMail(club);
  const email = normaliseEmail(typed);
  if ((await confirmPassword(club, caller, password)).email === email) refuse("email.same", { field: "email" });
  await club.transaction((trx) => requestLink(club, trx, { purpose: "email", email, playerId: caller.playerId }));
}

/** It takes the player's sign-in as well as the key, so that a mistyped address hands the account to nobody. */
export async function confirmEmail(club: Club, playerId: number, key: string): Promise<void> {
  await club.transaction(async (trx) => {
    const before = await lockActivePlayer(trx, playerId);
    const { ownerId, email } = await checkKey(club, trx, "email", key);
    if (ownerId !== playerId) refuse("key.otherAccount");
    if (await lockPlayerByEmail(trx, email)) refuse("key.invalid");
    await trx.updateTable("players").set({ email }).where("id", "=", playerId).execute();
    await revokeKeys(trx, playerId);
    // The player has just proved the address, so an exclusion of it is no namesake's.
    const [excludedUntil] = await exclusionEnds(club, trx, [{ email }]);
    if (excludedUntil) await excludePlayer(club, trx, playerId, excludedUntil);
    const { language, firstName } = before;
    await sendMail(
      club,
      trx,
      { email: before.email, language, firstName },
      accountLetters[language].emailChanged(email),
    );
  });
  club.log.info({ playerId }, "changed an email address");
}
