import { randomUUID } from "node:crypto";
import { PHOENIX } from "../support/location.ts";
import { rawRequest, sendAll } from "./load.ts";
import { besidePgbench, CLIENTS } from "./pgbench.ts";
import { startRig } from "./rig.ts";

/** Everybody wants the same coupon, so every call takes from one row of stock. */
export default async function* redemptions() {
  await using rig = await startRig();
  const { id } = await rig.demo.sandbox("/rewards", { type: "COUPON", cost: 10, stock: 10_000_000 });
  const players = await rig.demo.players(5000, { points: 1_000_000, verified: true });
  const bearers = players.map(({ token }) => ({ authorization: `Bearer ${token}` }));
  const checks = bearers.map((bearer) =>
    rawRequest("POST", "/api/v1/location-checks", bearer, JSON.stringify(PHOENIX)),
  );
  await sendAll(rig.demo.port, checks, { clients: CLIENTS, seconds: 60 });

  yield* besidePgbench(rig, "redemptions", 0.7, async () =>
    Array.from({ length: 50_000 }, (_, place) => {
      const headers = { ...bearers[place % bearers.length], "idempotency-key": randomUUID() };
      return rawRequest("POST", `/api/v1/rewards/${id}/redemptions`, headers, '{"quantity":1}');
    }),
  );
}
