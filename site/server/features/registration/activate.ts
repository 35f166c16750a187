import type { Club } from "#server/platform/club.ts";
import type { Trx } from "#server/platform/database/tables.ts";
import { refuse } from "#server/platform/refusal.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { noteInvite } from "../invites/index.ts";
import { mailPlayers, subscribeToPromotions } from "../mail/index.ts";
import {
  createPlayers,
  exclusionEnds,
  lockPlayerByEmail,
  type Player,
  recordConsents,
  storedPasswords,
  withHasher,
} from "../players/index.ts";
import { checkKey, spendActivationKeys } from "../recovery/index.ts";
import { liftSignInLocks } from "../sign-ins/index.ts";
import { announce } from "../webhooks/index.ts";
import { welcome } from "./welcome.ts";

async function hashLikeRegistered(club: Club, key: string, password: string): Promise<string> {
  const { email } = await checkKey(club, club.db, "activation", key);
  const { registeredHashes } = await storedPasswords(club.db, email);
  return withHasher((hash) => hash(password, registeredHashes[0]));
}

/**
 * Anyone can register any address, and its owner cannot tell one activation mail from another. So where
 * the passwords differ, the link proves only the mailbox, and the password says whose registration it is.
 */
function chooseRegistration<Row extends { id: number; passwordHash: string }>(all: Row[], typedHash?: string): Row {
  const newestFirst = all.toSorted((first, second) => second.id - first.id);
  if (!typedHash && new Set(all.map(({ passwordHash }) => passwordHash)).size > 1) refuse("key.passwordNeeded");
  const chosen = newestFirst.find(({ passwordHash }) => !typedHash || passwordHash === typedHash);
  return chosen ?? refuse("password.wrong", { field: "password" });
}

/** Makes the player. One who matches an exclusion is held for staff, since it may be only a namesake's. */
export async function activate(club: Club, key: string, password?: string): Promise<{ held: boolean; points: number }> {
  const typedHash = password ? await hashLikeRegistered(club, key, password) : undefined;
  return club.transaction(async (trx) => {
    const { ownerId, email } = await checkKey(club, trx, "activation", key);
    // Of two activations for one address, the second waits here and then finds nothing.
    const taken = await trx.deleteFrom("registrations").where("email", "=", email).returningAll().execute();
    if (await lockPlayerByEmail(trx, email)) refuse("key.used");
    if (!taken.some(({ id }) => id === ownerId)) refuse("key.invalid");
    const { passwordHash, details, registeredAt } = chooseRegistration(taken, typedHash);
    await spendActivationKeys(
      trx,
      taken.map(({ id }) => id),
    );
    await liftSignInLocks(club, trx, email);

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
    else await announce(club, trx, { type: "player.registered", data: { playerId } });
    return { held, points: held ? 0 : await welcome(club, trx, playerId, email) };
  });
}

/** Staff let a held player in. */
export async function admit(club: Club, trx: Trx, { id, email, excludedUntil }: Player): Promise<void> {
  await trx.updateTable("players").set({ status: "active" }).where("id", "=", id).execute();
  if (!excludedUntil || excludedUntil <= club.now()) await welcome(club, trx, id, email);
  await mailPlayers(club, trx, [id], ({ language }) => accountLetters[language].admitted);
  await announce(club, trx, { type: "player.registered", data: { playerId: id } });
}
