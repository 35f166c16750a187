import { join } from "node:path";
import { SAMPLE_PASSWORD, sampleEmail } from "#demo/sample-club/players.ts";
import { routes } from "#site/routes.ts";
import { playersClub } from "../support/command.ts";
import { openTestClub } from "../support/demo.ts";
import { callerFor, keepSettings, knownFor, send } from "../support/described-calls.ts";
import { tokenFor } from "../support/joining.ts";
import { describedCalls, sampleOf } from "../support/openapi.ts";
import { createDatabase, queryOnce } from "../support/postgresql.ts";
import { sampleAddress } from "../support/sample-addresses.ts";
import { addPlayers, copySampleRows } from "./large-club.ts";
import { figure, median, startRig, timed, times } from "./rig.ts";

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 1_000_000);
const WORST = Number(process.env.BENCH_WORST ?? 10);
const ROUNDS = { read: 21, write: 3, command: 3 };

const COMMANDS = [
  "settings show",
  "settings set helpline 1-800-GAMBLER",
  "player held",
  "identity list",
  "promotions list",
  "drawings list",
  "prizes list",
  "staff list",
  "partner add https://shop.example",
  "results setup 700",
  ...["games", "tickets", "players", "exclusions", "prizes"].map((kind) => `import ${kind} demo/samples/${kind}.csv`),
];

async function clubOf({ demo }) {
  const club = await openTestClub(demo.env);
  const feedKey = (await playersClub(["key", "add", "bench"], demo.env)).stdout.trim();
  const node = { ...demo, club, feedKey, rows: (text, values) => queryOnce(demo.env.DATABASE_URL, text, values) };
  const token = await tokenFor(node, { email: sampleEmail("regular"), password: SAMPLE_PASSWORD });
  const regular = { ...(await node.api("GET /me", { token })).body, token };
  const restoreSettings = await keepSettings(node);
  return { ...node, regular, admin: await node.staff("admin"), restoreSettings, [Symbol.asyncDispose]: club.close };
}

/** `prepare(club)` resolves to the work to time, which resolves to whether it succeeded. The clubs take turns. */
async function compare(what, clubs, rounds, prepare, isRepeatable = true) {
  const [ms, works] = [clubs.map(() => []), []];
  let succeeded = false;
  for (let round = 0; round < rounds; round++) {
    for (const [place, club] of clubs.entries()) {
      if (!works[place] || !isRepeatable) works[place] = await prepare(club);
      const { result, seconds } = await timed(works[place]);
      ms[place].push(seconds * 1000);
      succeeded ||= result;
    }
  }
  const [small, large] = ms.map(median);
  return { what, small, large, succeeded };
}

async function timeCalls(clubs, isRead) {
  const timings = [];
  for (const call of await describedCalls(clubs[0])) {
    if (call.name.startsWith("GET") !== isRead) continue;
    async function prepare(club) {
      const known = { staffCookie: club.admin, key: { token: club.feedKey } }[call.scheme] ?? club.regular;
      const caller = isRead ? known : await callerFor(club, call);
      const input = sampleOf(call.input, await knownFor(club, call, caller));
      return async () => (await send(club, call.name, input, caller.token)).status < 300;
    }
    timings.push(await compare(call.name, clubs, isRead ? ROUNDS.read : ROUNDS.write, prepare, isRead));
    if (!isRead && call.scheme === "staffCookie") for (const club of clubs) await club.restoreSettings();
  }
  return timings;
}

/** Signed in where the route allows, since a guest's page comes from a cache. */
async function timeRoutes(clubs) {
  const timings = [];
  for (const [route, { access }] of Object.entries(routes)) {
    async function prepare(club) {
      const address = await sampleAddress(club, route.replace(/^(\/staff)\/\{.*/, "$1/players"), club.regular);
      const cookie = access === "guest" ? "" : `club-sign-in=${club.regular.token}; club-staff=${club.admin.token}`;
      return () => fetch(address, { headers: { cookie } }).then((page) => page.text().then(() => page.ok));
    }
    timings.push(await compare(route, clubs, ROUNDS.read, prepare));
  }
  return timings;
}

async function timeCommands(clubs) {
  const timings = [];
  for (const command of COMMANDS) {
    const prepare = (club) => async () => (await playersClub(command.split(" "), club.env)).status === 0;
    timings.push(await compare(command, clubs, ROUNDS.command, prepare));
  }
  return timings;
}

function* rowsFor(kind, timings, hasTarget) {
  const ratioOf = ({ small, large }) => large / small;
  const over = timings.filter((each) => ratioOf(each) > 2).length;
  const refused = timings.filter(({ succeeded }) => !succeeded).length;
  const slowest = timings.reduce((most, each) => (each.large > most.large ? each : most));
  yield {
    what: `${timings.length} ${kind} (${refused} timed only as a refusal)`,
    ours: `${over} over 2 ×, median ${times(median(timings.map(ratioOf)))} and ${figure(median(timings.map(({ large }) => large)), 1)} ms, slowest ${slowest.what} ${figure(slowest.large, 1)} ms`,
    target: hasTarget && "none over 2 ×",
    isMet: over === 0,
  };
  for (const each of timings.toSorted((first, second) => ratioOf(second) - ratioOf(first)).slice(0, WORST)) {
    const baseline = `sample club ${figure(each.small, 1)} ms`;
    yield { what: `  ${each.what}`, ours: `${figure(each.large, 1)} ms, ${times(ratioOf(each))}`, baseline };
  }
}

/** These read every row, so they have no small-club time to keep to. */
async function* wholeClubCommands(rig) {
  const { env } = rig.demo;
  const file = join(rig.scratch, "club.backup");
  const empty = { ...env, DATABASE_URL: await createDatabase(rig.serverUrl) };
  for (const [variables, ...args] of [
    [env, "check-ledger"],
    [env, "backup", file],
    [empty, "restore", file],
  ]) {
    const { result, seconds } = await timed(() => playersClub(args, variables));
    if (result.status !== 0) throw new Error(result.stderr);
    yield { what: args[0], ours: `${figure(seconds, 1)} s. ${result.stdout.split("\n")[0]}` };
  }
}

export default async function* everything() {
  await using smallRig = await startRig();
  await using largeRig = await startRig();
  const url = largeRig.demo.env.DATABASE_URL;
  const refused = await copySampleRows(url, await addPlayers(url, PLAYERS));
  yield { what: "tables left small", ours: refused.join(", ") };
  for (const { demo } of [smallRig, largeRig]) await queryOnce(demo.env.DATABASE_URL, "vacuum analyze");
  const [{ size }] = await queryOnce(url, "select pg_size_pretty(pg_database_size(current_database())) as size");
  yield { what: "the large database", ours: size };
  await using small = await clubOf(smallRig);
  await using large = await clubOf(largeRig);

  yield* rowsFor("reads", await timeCalls([small, large], true), true);
  yield* rowsFor("routes", await timeRoutes([small, large]), true);
  yield* rowsFor("commands", await timeCommands([small, large]), false);
  yield* rowsFor("writes", await timeCalls([small, large], false), false);
  yield* wholeClubCommands(largeRig);
}
