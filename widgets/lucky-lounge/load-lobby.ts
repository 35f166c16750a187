import type { Answer, Input } from "#shared/contracts/index.ts";
import type { ListedArcadeGame, Lounge } from "#shared/contracts/lounge.ts";
import type { SweepstakesCard } from "#shared/contracts/sweepstakes.ts";

export interface Lobby extends Lounge {
  games: ListedArcadeGame[];
  sweepstakes: SweepstakesCard[];
}

type Ask = <Name extends "GET /lounge" | "GET /arcade/games" | "GET /sweepstakes">(
  name: Name,
  input: Input<Name>,
) => Promise<Answer<Name>>;

/** All that the widget shows, asked for in the same way by a page and by a browser. */
export async function loadLobby(ask: Ask, isOneGame: boolean): Promise<Lobby> {
  const query = { size: 100 };
  const [lounge, games, sweepstakes] = await Promise.all([
    ask("GET /lounge", {}),
    ask("GET /arcade/games", { query }),
    isOneGame ? null : ask("GET /sweepstakes", { query }),
  ]);
  return { ...lounge, games: games.items, sweepstakes: sweepstakes?.items ?? [] };
}
