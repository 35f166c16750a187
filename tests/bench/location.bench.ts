import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playersClub } from "../support/command.ts";
import { PHOENIX } from "../support/location.ts";
import { rawRequest, sendAll } from "./load.ts";
import { figure, startRig } from "./rig.ts";

const CHECKS = 30_000;

/** A circle of 2 degrees around Phoenix. Arizona's legal boundary has about 10,000 positions. */
function circle(positions) {
  const ring = Array.from({ length: positions }, (_, index) => {
    const angle = (2 * Math.PI * index) / positions;
    return [PHOENIX.longitude + 2 * Math.cos(angle), PHOENIX.latitude + 2 * Math.sin(angle)];
  });
  return JSON.stringify({ type: "Polygon", coordinates: [[...ring, ring[0]]] });
}

export default async function* () {
  await using rig = await startRig();
  const { demo, scratch } = rig;
  const checks = (await demo.players(500)).map(({ token }) =>
    rawRequest("POST", "/api/v1/location-checks", { authorization: `Bearer ${token}` }, JSON.stringify(PHOENIX)),
  );
  const requests = Array.from({ length: CHECKS }, (_, index) => checks[index % checks.length]);

  for (const positions of [10_000, 100_000]) {
    const file = join(scratch, "region.geojson");
    writeFileSync(file, circle(positions));
    const startedAt = performance.now();
    const { status, stderr } = await playersClub(["import", "region", file], demo.env);
    if (status !== 0) throw new Error(stderr);
    yield { what: `Importing ${figure(positions)} positions`, ours: `${figure(performance.now() - startedAt)} ms` };

    const { perSecond, statuses } = await sendAll(demo.port, requests, { clients: 32, seconds: 2 });
    if (Object.keys(statuses).join() !== "201") throw new Error(`Checks were refused: ${JSON.stringify(statuses)}`);
    yield { what: "Location checks a second against them", ours: figure(perSecond) };
  }
}
