import { sql } from "kysely";
import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { mailPlayers } from "../mail/index.ts";
import { issueKeys, type KeyLife } from "./mailed-keys.ts";

const PAGE_FOR = { password: "/reset/finish", reactivation: "/unsuspend" };

/** Mails each player a link at which to choose a password. A legacy player, who has none yet, is welcomed. */
export async function mailLinks(
  club: Club,
  trx: Trx,
  purpose: keyof typeof PAGE_FOR,
  playerIds: number[],
  life: KeyLife,
): Promise<void> {
  const players = await trx
    .selectFrom("players")
    .select(["id as ownerId", "email", sql<boolean>`password_hash is null`.as("isLegacy")])
    .where("id", "=", sql<number>`any(${playerIds})`)
    // Choosing a password opens the account, so a closed one gets only the link that is meant to.
    .where("status", "in", purpose === "password" ? ["active"] : ["deactivated", "suspended"])
    .execute();
  const keys = await issueKeys(club, trx, purpose, players, life);
  const places = new Map(players.map(({ ownerId }, place) => [ownerId, place]));

  await mailPlayers(club, trx, [...places.keys()], ({ id, language }) => {
    const place = places.get(id) ?? -1;
    const letters = accountLetters[language];
    const write = purpose === "password" && players[place]?.isLegacy ? letters.firstPassword : letters[purpose];
    return write({ path: `${PAGE_FOR[purpose]}?key=${keys[place]}`, life });
  });
}

/** For imported players: a set-your-password link that lasts seven days. After that, "Forgot your password?" sends another. */
export function mailPasswordLinks(club: Club, trx: Trx, playerIds: number[]): Promise<void> {
  return mailLinks(club, trx, "password", playerIds, "unawaited");
}
