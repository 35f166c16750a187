import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ListedArcadeGame } from "#shared/contracts/lounge.ts";
import type { VendorGame } from "#shared/contracts/lounge-settings.ts";
import type { ClubSettings } from "#shared/contracts/settings.ts";
import { inLanguage, type Language } from "#shared/i18n/language.ts";
import { ARCADE_WAGERS } from "#shared/rules/arcade/game.ts";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { OWN_FRAMES } from "#shared/rules/game-messages.ts";
import { type RevealGame, revealGameLike } from "../reveals/index.ts";

const ownGames: VendorGame[] = ARCADE_GAMES.map(({ folder, ...game }) => ({
  ...game,
  imageUrl: `/arcade/${folder}.svg`,
  frameUrl: OWN_FRAMES + folder,
}));

export const gamesOf = (club: Club): VendorGame[] => [...ownGames, ...club.settings.lounge.vendorGames];

export function listedGames(club: Club, language: Language): ListedArcadeGame[] {
  return gamesOf(club).map(({ name, payTable, ...game }) => ({
    ...game,
    name: inLanguage(name, language),
    names: name,
    wagers: [...ARCADE_WAGERS],
    payTable: payTable.map(({ amount, weight }) => ({ multiplier: amount, weight })),
  }));
}

/** By the settings that they were found under, so that a play is always drawn from the table that is listed. */
const revealGames = new WeakMap<ClubSettings, Map<string, Promise<RevealGame>>>();

/** A changed table gets a row of its own, so that older plays replay with the odds that they had. */
export function arcadeGame(club: Club, id: string): Promise<RevealGame> {
  const found = revealGames.get(club.settings) ?? new Map<string, Promise<RevealGame>>();
  revealGames.set(club.settings, found);
  let game = found.get(id);
  if (!game) {
    const { name, frameUrl, payTable } = gamesOf(club).find((each) => each.id === id) ?? refuse("game.unavailable");
    game = revealGameLike(club, { name, frameUrl, currency: "tokens", payTable });
    found.set(id, game);
    game.catch(() => found.delete(id));
  }
  return game;
}
