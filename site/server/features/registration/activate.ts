import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { noteInvite } from "../invites/index.ts";
import { mailPlayers, subscribeToPromotions } from "../mail/index.ts";
import { createPlayers, exclusionEnds, lockPlayerByEmail, type Player, recordConsents } from "../players/index.ts";
import { checkKey, spendActivationKeys } from "../recovery/index.ts";
import { liftSignInLocks } from "../sign-ins/index.ts";
import { welcome } from "./welcome.ts";

/** Makes the player. One who matches an exclusion is held for staff, since it may be only a namesake's. */
export function activate(club: Club, key: string): Promise<{ held: boolean; points: number }> {
  return club.transaction(async (trx) => {
    const { ownerId, email } = await checkKey(club, trx, "activation", key);
    // Of two activations for one address, the second waits here and then finds nothing.
    const taken = await trx.deleteFrom("registrations").where("email", "=", email).returningAll().execute();
    const registration = taken.find(({ id }) => id === ownerId);
    if (await lockPlayerByEmail(trx, email)) refuse("key.used");
    if (!registration) refuse("key.invalid");
    await spendActivationKeys(
      trx,
      taken.map(({ id }) => id),
    );
    await liftSignInLocks(club, trx, email);

    const { passwordHash, details, registeredAt } = registration;
    const player = { ...details.profile, email, passwordHash, language: details.language };
    // An exclusion of the address itself is no namesake's, and runs on whatever staff decide.
    const [matchedUntil, excludedUntil = null] = await exclusionEnds(club, trx, [player, { email }]);
    const held = Boolean(matchedUntil);
    const [playerId = 0] = await createPlayers(club, trx, [
      { ...player, excludedUntil, status: held ? "held" : "active" },
    ]);
    const consents = details.accepted.map((each) => ({
      ...each,
      playerId,
      given: true,
      source: "registration" as const,
    }));
    await recordConsents(club, trx, consents, registeredAt);
    if (details.sendUpdates) await subscribeToPromotions(club, trx, [playerId], "registration");
    if (details.inviterId) await noteInvite(trx, playerId, details.inviterId);
    if (held) await mailPlayers(club, trx, [playerId], ({ language }) => accountLetters[language].held);
    return { held, points: held ? 0 : await welcome(club, trx, playerId, email) };
  });
}

/** Staff let a held player in. */
export async function admit(club: Club, trx: Trx, { id, email, excludedUntil }: Player): Promise<void> {
  await trx.updateTable("players").set({ status: "active" }).where("id", "=", id).execute();
  if (!excludedUntil || excludedUntil <= club.now()) await welcome(club, trx, id, email);
  await mailPlayers(club, trx, [id], ({ language }) => accountLetters[language].admitted);
}
