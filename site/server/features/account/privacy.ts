import type { Club } from "#server/platform/club.ts";
import type { PersonalData } from "#server/platform/personal-data.ts";
import { accountLetters } from "#shared/i18n/account-letters.ts";
import { mailPlayers } from "../mail/index.ts";
import { addExclusions, lockActivePlayer } from "../players/index.ts";

export async function downloadData(
  club: Club,
  parts: readonly PersonalData[],
  playerId: number,
): Promise<Record<string, unknown>> {
  const data = { club: club.settings.name, madeAt: club.now() };
  for (const part of parts) Object.assign(data, await part.download(club, playerId));
  return data;
}

/** All or nothing. The parts are erased last first, so the player's own row is whole until the end. */
export async function erasePlayer(club: Club, parts: readonly PersonalData[], playerId: number): Promise<void> {
  await club.transaction(async (trx) => {
    const player = await lockActivePlayer(trx, playerId);
    const endsAt = player.excludedUntil;
    // The address or name may have changed since the exclusion began.
    if (endsAt && endsAt > club.now()) await addExclusions(club, trx, "self", [{ ...player, endsAt }]);
    await mailPlayers(club, trx, [playerId], ({ language }) => accountLetters[language].erased);
    for (const part of parts.toReversed()) await part.erase?.(club, trx, player);
  });
  club.log.info({ playerId }, "erased a player");
}
