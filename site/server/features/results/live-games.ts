import type { Club } from "#server/platform/club.ts";
import { refuse } from "#server/platform/refusal.ts";
import { repeat, type Stop } from "#server/platform/repeat.ts";
import { HEARTBEAT_MS } from "#shared/rules/live-draws.ts";
import { LiveGame } from "./live-game.ts";
import { Admissions, Screens, STREAM_LIMITS } from "./screens.ts";
import { RESULTS_TOPIC } from "./store-results.ts";

const nodes = new WeakMap<Club, { games: Map<number, LiveGame>; admissions: Admissions }>();

/** The caller has checked that the game exists, which bounds how many of these a node holds. */
export function liveGame(club: Club, gameId: number): LiveGame {
  const { games, admissions } = nodes.get(club) ?? refuse("server.busy");
  const game = games.get(gameId) ?? new LiveGame(club, gameId, new Screens(admissions));
  games.set(gameId, game);
  return game;
}

/** Keeps this node's screens up to date. Stopping closes their streams, which would otherwise hold up a shutdown. */
export function startLiveGames(club: Club): Stop {
  const games = new Map<number, LiveGame>();
  nodes.set(club, { games, admissions: new Admissions(STREAM_LIMITS) });
  const watched = (): LiveGame[] => [...games.values()].filter((game) => !game.screens.isEmpty);
  const beatAll = (): Promise<unknown> => Promise.all(watched().map((game) => game.beat()));

  club.events.subscribe(RESULTS_TOPIC, (gameId) => {
    for (const game of watched()) {
      if (gameId && game !== games.get(Number(gameId))) continue;
      game.read().catch((err: unknown) => club.log.error({ err }, "reading results for screens failed"));
    }
  });
  // Each beat also reads, so a notification that was lost delays a result and never loses it.
  const stopBeating = repeat("the screens' heartbeat", HEARTBEAT_MS, club.log, beatAll);

  return async () => {
    nodes.delete(club);
    await stopBeating();
    // A screen that is still being added is waiting for a reading.
    await Promise.allSettled([...games.values()].map((game) => game.read()));
    for (const game of games.values()) game.screens.closeAll();
  };
}
