import { join } from "node:path";
import { openClub } from "#server/platform/club.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { startProcess } from "../support/command.ts";
import { queryOnce } from "../support/postgresql.ts";
import { deskWork, READS, SEARCHES, SOME_PLAYERS, timeCalls } from "./desk-calls.ts";
import { addPeople, addPlayers, scaleRow } from "./large-club.ts";
import { startRig } from "./rig.ts";

const GROWTH = [1000, Number(process.env.BENCH_PLAYERS ?? 1_000_000) - 1000];

/** The first pass only warms the server. */
async function warmTimes(demo, players, calls) {
  await timeCalls(demo, players, calls);
  return timeCalls(demo, players, calls);
}

async function onPostgresql({ demo }, count) {
  const url = demo.env.DATABASE_URL;
  await queryOnce(url, deskWork(await addPlayers(url, count)));
  await queryOnce(url, "vacuum analyze");
  return warmTimes(demo, await queryOnce(url, SOME_PLAYERS), { ...SEARCHES, ...READS });
}

/** Only one process may hold the folder, so the players are added while the server is stopped. */
async function onPglite({ scratch }, count) {
  const env = { DATA_DIR: join(scratch, "data") };
  await (await startProcess("demo", env)).stop();
  const config = readConfig(env);
  const club = await openClub(config, createLog(config));
  const query = async (text) => (await club.execute(text)).rows;
  await addPeople(query, count);
  await query("vacuum analyze players");
  const players = await query(SOME_PLAYERS);
  await club.close();
  const demo = await startProcess("demo", env);
  return warmTimes(demo, players, SEARCHES).finally(demo.stop);
}

export default async function* desk() {
  await using rig = await startRig();
  for (const [engine, measure] of Object.entries({ PostgreSQL: onPostgresql, PGlite: onPglite })) {
    const small = await measure(rig, GROWTH[0]);
    const large = await measure(rig, GROWTH[1]);
    for (const what of Object.keys(small)) yield scaleRow(`${engine}, ${what}`, small[what], large[what]);
  }
}
