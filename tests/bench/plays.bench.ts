import { randomUUID } from "node:crypto";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { rawRequest, sendAll } from "./load.ts";
import { besidePgbench } from "./pgbench.ts";
import { figure, median, startRig } from "./rig.ts";

export default async function* plays() {
  await using rig = await startRig();
  const players = await rig.demo.players(5000, { tokens: 1_000_000 });

  yield* besidePgbench(rig, "plays", 1, async () =>
    Array.from({ length: 50_000 }, (_, place) => {
      const { token } = players[place % players.length];
      const { id } = ARCADE_GAMES[place % ARCADE_GAMES.length];
      const headers = { authorization: `Bearer ${token}`, "idempotency-key": randomUUID() };
      return rawRequest("POST", `/api/v1/arcade/games/${id}/plays`, headers, '{"wager":20}');
    }),
  );

  const player = await rig.demo.player({ tokens: 10_000_000 });
  const bearer = { authorization: `Bearer ${player.token}` };
  const oneByOne = (count, ...call) =>
    sendAll(rig.demo.port, Array(count).fill(rawRequest(...call)), { clients: 1, seconds: 30 });
  for (const [played, more] of [
    [1000, 1000],
    [10_000, 9000],
  ]) {
    await oneByOne(more, "POST", "/api/v1/arcade/games/PACMAN/plays", bearer, '{"wager":10}');
    for (const path of ["/lounge", "/me/history/tokens"]) {
      const { latenciesMs } = await oneByOne(200, "GET", `/api/v1${path}`, bearer);
      yield { what: `${path} after ${figure(played)} plays`, ours: `${figure(median(latenciesMs), 2)} ms` };
    }
  }
}
