import { randomUUID } from "node:crypto";
import { rawRequest } from "./load.ts";
import { besidePgbench } from "./pgbench.ts";
import { startRig } from "./rig.ts";

export default async function* entries() {
  await using rig = await startRig();
  yield* besidePgbench(rig, "ticket entries", 1, async () => {
    const [players, tickets] = [await rig.demo.players(5000), await rig.demo.tickets(50_000)];
    return tickets.map((ticket, place) => {
      const headers = {
        authorization: `Bearer ${players[place % players.length].token}`,
        "idempotency-key": randomUUID(),
      };
      return rawRequest("POST", "/api/v1/ticket-entries", headers, JSON.stringify(ticket));
    });
  });
}
