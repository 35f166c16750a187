import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createDatabase, postgresqlProgram, queryOnce } from "../support/postgresql.ts";
import { sendAll } from "./load.ts";
import { figure, median, percentile, times } from "./rig.ts";

export const CLIENTS = 32;
const SECONDS = 6;
const ROUNDS = 3;

const pgbench = (...args) => promisify(execFile)(postgresqlProgram("pgbench"), args.map(String));

async function runPgbench(url, scratch) {
  const logs = mkdtempSync(join(scratch, "pgbench-"));
  const { stdout } = await pgbench(
    "-c",
    CLIENTS,
    "-j",
    2,
    "-T",
    SECONDS,
    "--log",
    "--log-prefix",
    join(logs, "log"),
    url,
  );
  const lines = readdirSync(logs).flatMap((file) => readFileSync(join(logs, file), "utf8").trim().split("\n"));
  return {
    perSecond: Number(/tps = ([\d.]+)/.exec(stdout)[1]),
    latenciesMs: lines.map((line) => line.split(" ")[2] / 1000),
  };
}

/**
 * Alternates pgbench's tpcb-like script (scale 32) with our calls on the same server, and compares the
 * medians of the rounds. `makeRequests` prepares one round's calls, each of which must answer 201.
 */
export async function* besidePgbench({ serverUrl, scratch, demo }, what, targetRatio, makeRequests) {
  const url = await createDatabase(serverUrl);
  await pgbench("-i", "-q", "-s", 32, url);
  const [ours, theirs] = [[], []];
  await sendAll(demo.port, await makeRequests(), { clients: CLIENTS, seconds: 3 });

  for (let round = 0; round < ROUNDS; round++) {
    const requests = await makeRequests();
    await queryOnce(url, "checkpoint");
    theirs.push(await runPgbench(url, scratch));
    await queryOnce(url, "checkpoint");
    ours.push(await sendAll(demo.port, requests, { clients: CLIENTS, seconds: SECONDS }));
    const { statuses } = ours.at(-1);
    if (Object.keys(statuses).join() !== "201")
      throw new Error(`Not every call succeeded: ${JSON.stringify(statuses)}`);
  }

  const [rate, theirRate] = [ours, theirs].map((rounds) => median(rounds.map(({ perSecond }) => perSecond)));
  const [p99, theirP99] = [ours, theirs].map((rounds) =>
    median(rounds.map(({ latenciesMs }) => percentile(latenciesMs, 0.99))),
  );
  yield {
    what: `${what} a second`,
    ours: `${figure(rate)}, ${times(rate / theirRate)}`,
    baseline: `pgbench ${figure(theirRate)}`,
    target: times(targetRatio),
    isMet: rate >= targetRatio * theirRate,
  };
  yield {
    what: "p99",
    ours: `${figure(p99, 1)} ms`,
    baseline: `pgbench ${figure(theirP99, 1)} ms`,
    target: "no worse",
    isMet: p99 <= theirP99,
  };
}
