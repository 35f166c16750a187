import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { mailPlayers } from "../mail/index.ts";
import { checkNewPassword, hashPassword, lockPlayer, type Player } from "../players/index.ts";
import { endSignIns, liftSignInLocks } from "../sign-ins/index.ts";
import { checkKey, revokeKeys } from "./mailed-keys.ts";

/** Whoever knew the old password loses every way in: sign-ins, mailed links and a change of address under way. */
export async function setPassword(
  club: Club,
  trx: Trx,
  player: Player,
  passwordHash: string,
  keepSignInId?: number,
): Promise<void> {
  await trx.updateTable("players").set({ passwordHash, status: "active" }).where("id", "=", player.id).execute();
  await revokeKeys(trx, player.id);
  await endSignIns(trx, player.id, keepSignInId);
  await liftSignInLocks(club, trx, player.email);
  if (player.passwordHash && player.status === "active") {
    await mailPlayers(club, trx, [player.id], ({ language }) => accountLetters[language].passwordChanged);
  }
}

/** Closing an account revokes its keys, so one that is still good under the lock has the right to open it. */
export async function setPasswordByKey(
  club: Club,
  purpose: "password" | "reactivation",
  { key, password }: { key: string; password: string },
): Promise<void> {
  const { ownerId } = await checkKey(club, club.db, purpose, key);
  await checkNewPassword(club, password);
  const passwordHash = await hashPassword(password);
  await club.transaction(async (trx) => {
    const player = await lockPlayer(trx, ownerId);
    await checkKey(club, trx, purpose, key);
    await setPassword(club, trx, player, passwordHash);
  });
  club.log.info({ playerId: ownerId, purpose }, "set a password by a mailed key");
}
