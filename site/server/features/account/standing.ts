import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { clubDay } from "#shared/rules/club-time.ts";
import { normaliseEmail } from "#shared/rules/email-address.ts";
import { endOfTimeAway, type TimeAway } from "#shared/rules/time-away.ts";
import { mailPlayers, requireMail } from "../mail/index.ts";
import {
  excludePlayer,
  lockActivePlayer,
  lockPlayerByEmail,
  type Player,
  type PlayerStatus,
} from "../players/index.ts";
import { mailLinks, revokeKeys } from "../recovery/index.ts";
import { admit } from "../registration/index.ts";
import { endSignIns } from "../sign-ins/index.ts";

export async function close(
  club: Club,
  trx: Trx,
  playerId: number,
  status: "deactivated" | "suspended" | "held",
): Promise<void> {
  await trx.updateTable("players").set({ status }).where("id", "=", playerId).execute();
  await revokeKeys(trx, playerId);
  await endSignIns(trx, playerId);
  await mailPlayers(club, trx, [playerId], ({ language }) => accountLetters[language][status]);
  club.log.info({ playerId, status }, "closed an account");
}

export function deactivate(club: Club, playerId: number): Promise<void> {
  // The only way back is a mailed link.
  requireMail(club);
  return club.transaction(async (trx) => close(club, trx, (await lockActivePlayer(trx, playerId)).id, "deactivated"));
}

/** Returns when the time away ends, which is never sooner than it did before. */
export function takeTimeAway(club: Club, playerId: number, length: TimeAway): Promise<Date> {
  const { timeZone } = club.settings;
  return club.transaction(async (trx) => {
    await lockActivePlayer(trx, playerId);
    const endsAt = await excludePlayer(club, trx, playerId, endOfTimeAway(length, club.now()));
    await mailPlayers(club, trx, [playerId], ({ language }) =>
      accountLetters[language].excluded(formatsFor(language, timeZone).day(clubDay(endsAt, timeZone))),
    );
    return endsAt;
  });
}

export const STAFF_ACTIONS = {
  suspend: {
    from: ["active", "deactivated", "held", "suspended"],
    act: (club, trx, { id }) => close(club, trx, id, "suspended"),
  },
  // The account stays shut until the player has chosen a new password.
  unsuspend: {
    from: ["suspended"],
    act: (club, trx, { id }) => mailLinks(club, trx, "reactivation", [id], "unawaited"),
  },
  admit: { from: ["held"], act: admit },
} satisfies Record<string, { from: PlayerStatus[]; act(club: Club, trx: Trx, player: Player): Promise<void> }>;

export type StaffAction = keyof typeof STAFF_ACTIONS;

export function actOnPlayer(club: Club, action: StaffAction, email: string): Promise<void> {
  const { from, act } = STAFF_ACTIONS[action];
  return club.transaction(async (trx) => {
    const player = await lockPlayerByEmail(trx, normaliseEmail(email));
    if (!player) throw new OperatorError("No player has that email address.");
    if (!from.some((status) => status === player.status)) {
      throw new OperatorError(`That player is ${player.status}, not ${from.join(" or ")}.`);
    }
    await act(club, trx, player);
  });
}

export function heldPlayers(club: Club): Promise<Pick<Player, "email" | "firstName" | "lastName" | "birthDate">[]> {
  return club.db
    .selectFrom("players")
    .select(["email", "firstName", "lastName", "birthDate"])
    .where("status", "=", "held")
    .orderBy("id")
    .execute();
}
