import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openClub } from "#server/platform/club.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { startProcess } from "../support/command.ts";
import { queryOnce } from "../support/postgresql.ts";
import { compareCalls, deskWork, READS, SEARCHES, SOME_PLAYERS } from "./desk-calls.ts";
import { addPeople, addPlayers, scaleRow } from "./large-club.ts";
import { startRig } from "./rig.ts";

const SIZES = [1000, Number(process.env.BENCH_PLAYERS ?? 1_000_000)];

async function onPostgresql(stack, count) {
  const { demo } = stack.use(await startRig());
  const url = demo.env.DATABASE_URL;
  await queryOnce(url, deskWork(await addPlayers(url, count)));
  await queryOnce(url, "vacuum analyze");
  return { demo, players: await queryOnce(url, SOME_PLAYERS) };
}

/** Only one process may hold the folder, so the players are added while the server is stopped. */
async function onPglite(stack, count) {
  const scratch = stack.use(await mkdtempDisposable(join(tmpdir(), "players-club-bench-")));
  const env = { DATA_DIR: scratch.path };
  await (await startProcess("demo", env)).stop();
  const config = readConfig(env);
  const club = await openClub(config, createLog(config));
  const query = async (text) => (await club.execute(text)).rows;
  await addPeople(query, count);
  await query("vacuum analyze players");
  const players = await query(SOME_PLAYERS);
  await club.close();
  return { demo: stack.adopt(await startProcess("demo", env), (demo) => demo.stop()), players };
}

export default async function* desk() {
  for (const [engine, start, calls] of [
    ["PostgreSQL", onPostgresql, { ...SEARCHES, ...READS }],
    ["PGlite", onPglite, SEARCHES],
  ]) {
    await using stack = new AsyncDisposableStack();
    const clubs = [await start(stack, SIZES[0]), await start(stack, SIZES[1])];
    for await (const [what, ...timesMs] of compareCalls(clubs, calls)) yield scaleRow(`${engine}, ${what}`, ...timesMs);
  }
}
