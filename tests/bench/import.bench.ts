import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { playersClub, root } from "../support/command.ts";
import { postgresqlProgram, queryOnce } from "../support/postgresql.ts";
import { figure, startRig, timed, times } from "./rig.ts";

const PRINT_PEAK_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Packs of tickets in order, as a printer's file has them. */
function writeTickets(folder, game, count) {
  const file = join(folder, `${game}.csv`);
  const rows = Array.from(
    { length: count },
    (_, serial) =>
      `${game},${game}${String(serial).padStart(9, "0")},${String((serial * 7919) % 1000).padStart(3, "0")},5.00\n`,
  );
  writeFileSync(file, `game number,ticket number,validation number,price\n${rows.join("")}`);
  return file;
}

async function importTickets(file, env) {
  const program = [process.execPath, "--import", PRINT_PEAK_MEMORY, `${root}scripts/players-club.mjs`];
  const { result, seconds } = await timed(() => playersClub(["import", "tickets", file], env, { program }));
  if (result.status !== 0) throw new Error(result.stderr);
  return { seconds, megabytes: Number(result.stderr) / 1024 };
}

export default async function* ticketImport() {
  await using rig = await startRig();
  const { env } = rig.demo;
  const [small, large] = [writeTickets(rig.scratch, 1402, 100_000), writeTickets(rig.scratch, 1403, 1_000_000)];

  await queryOnce(
    env.DATABASE_URL,
    "create table baseline (game integer, ticket text unique, validation text, price numeric)",
  );
  const copy = await timed(() =>
    promisify(execFile)(postgresqlProgram("psql"), [
      env.DATABASE_URL,
      "-c",
      `\\copy baseline from '${large}' csv header`,
    ]),
  );
  const [million, tenth] = [await importTickets(large, env), await importTickets(small, env)];
  const ratio = million.seconds / copy.seconds;
  yield {
    what: "1,000,000 tickets",
    ours: `${figure(million.seconds, 1)} s, ${times(ratio)}`,
    baseline: `COPY ${figure(copy.seconds, 1)} s`,
    target: "6 ×",
    isMet: ratio <= 6,
  };
  yield {
    what: "peak memory",
    ours: `${figure(million.megabytes)} MB`,
    baseline: `100,000 tickets ${figure(tenth.megabytes)} MB`,
  };
  yield { what: "the same file again", ours: `${figure((await importTickets(large, env)).seconds, 1)} s` };
}
