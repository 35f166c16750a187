import { defineCache } from "#server/platform/cache.ts";
import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { ListedArcadeGame } from "#shared/contracts/lounge.ts";
import { ARCADE_WAGERS } from "#shared/rules/arcade/game.ts";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { type RevealGame, revealGameLike } from "../reveals/index.ts";

const frameOf = (folder: string): string => `/game-frames/${folder}`;

export const listedGames: ListedArcadeGame[] = ARCADE_GAMES.map(({ folder, payTable, ...game }) => ({
  ...game,
  imageUrl: `/arcade/${folder}.svg`,
  frameUrl: frameOf(folder),
  wagers: [...ARCADE_WAGERS],
  payTable: payTable.map(({ amount, weight }) => ({ multiplier: amount, weight })),
}));

// A release that changes a table gets a new row, so that older plays replay with the odds that they had.
const revealGames = defineCache("arcade games", async (club) => {
  const games = new Map<string, RevealGame>();
  for (const { id, name, folder, payTable } of ARCADE_GAMES) {
    games.set(id, await revealGameLike(club, { name, frameUrl: frameOf(folder), currency: "tokens", payTable }));
  }
  return games;
});

export async function arcadeGame(club: Club, id: string): Promise<RevealGame> {
  return (await revealGames.get(club)).get(id) ?? refuse("game.unavailable");
}
