import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { refuseIfEdited } from "#server/platform/refuse-if-edited.ts";
import type { Flags } from "#shared/rules/flags.ts";
import { STAFF_ACTIONS, type StaffAction } from "../account/index.ts";
import { requireMail } from "../mail/index.ts";
import { mailActivation, mailLinks } from "../recovery/index.ts";
import { addNote } from "./notes.ts";
import { withPlayer } from "./with-player.ts";

export function changeStanding(club: Club, playerId: number, kind: StaffAction, by: string, text = ""): Promise<void> {
  if (kind === "unsuspend") requireMail(club);
  return withPlayer(club, playerId, async (trx, player) => {
    const { from, act } = STAFF_ACTIONS[kind];
    if (!from.some((status) => status === player.status)) refuse("desk.standingChanged");
    await act(club, trx, player);
    await addNote(club, trx, { playerId, kind, text, writtenBy: by });
  });
}

/** A new link of the kind that lets this player in. It goes only to the account's own address, and staff never see it. */
export function resendLink(club: Club, playerId: number): Promise<void> {
  requireMail(club);
  return withPlayer(club, playerId, (trx, { status }) => {
    if (status !== "active" && status !== "deactivated") refuse("desk.standingChanged");
    return mailLinks(club, trx, status === "active" ? "password" : "reactivation", [playerId], "unawaited");
  });
}

export function resendActivation(club: Club, registrationId: number): Promise<void> {
  requireMail(club);
  return club.transaction(async (trx) => {
    const registration = await trx
      .selectFrom("registrations")
      .select("email")
      .where("id", "=", registrationId)
      .executeTakeFirst();
    await mailActivation(club, trx, registration?.email ?? refuse("desk.notWaiting"), registrationId);
  });
}

/** A flag that is left out follows the club's. The player's next call sees the change. */
export function overrideFlags(
  club: Club,
  playerId: number,
  flagOverrides: Partial<Flags>,
  was?: Partial<Flags>,
): Promise<void> {
  return withPlayer(club, playerId, async (trx, player) => {
    refuseIfEdited(was && { flagOverrides: was }, player);
    await trx.updateTable("players").set({ flagOverrides }).where("id", "=", playerId).execute();
  });
}
