import { expect, onTestFinished, test } from "vitest";
import { startProcess } from "../support/command.ts";
import { sampleDatabase } from "../support/databases.ts";
import { freePort } from "../support/ports.ts";

test("metrics count calls by their pattern, on a port of their own", async () => {
  const port = await freePort();
  const demo = await startProcess("demo", { ...(await sampleDatabase("PostgreSQL")), METRICS_PORT: port });
  onTestFinished(() => demo.stop());
  for (const id of [700, 701]) await demo.api(`GET /games/${id}/results`);
  await demo.api("GET /me");
  expect((await demo.send("GET", "/metrics")).status).toBe(404);

  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(text.split("\n").filter((line) => line.startsWith("players_club_request_seconds_count"))).toEqual([
    'players_club_request_seconds_count{method="GET",route="/api/v1/games/:id/results",status="200"} 2',
    'players_club_request_seconds_count{method="GET",route="/api/v1/me",status="401"} 1',
    'players_club_request_seconds_count{method="GET",route="/*",status="404"} 1',
  ]);
  expect(text).toMatch(/^players_club_database_connections{state="waiting"} \d+$/m);
  expect(text).toMatch(/^nodejs_eventloop_lag_p99_seconds /m);
});
