import { randomUUID } from "node:crypto";
import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";
import { rawRequest } from "./load.ts";
import { besidePgbench } from "./pgbench.ts";
import { startRig } from "./rig.ts";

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
}
