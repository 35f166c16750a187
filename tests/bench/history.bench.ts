import { queryOnce } from "../support/postgresql.ts";
import { addPlayers, scaleRow } from "./large-club.ts";
import { rawRequest, sendAll } from "./load.ts";
import { median, startRig } from "./rig.ts";

const READERS = 200;
const CALLS = [
  "/api/v1/me/history/points",
  "/api/v1/me/history/tickets",
  "/api/v1/me/expiring-points",
  "/api/v1/me/balances",
  "/history?tab=tickets",
];

/** The median time of each call, one at a time, for players spread over the whole club. */
async function timeCalls(demo) {
  const url = demo.env.DATABASE_URL;
  const readers = await demo.players(READERS);
  await queryOnce(
    url,
    `update sign_ins set player_id = chosen.id
    from (select id, row_number() over () as place from (select id from players where email like 'bench%' order by random() limit ${READERS}) as some_players) as chosen
    where player_id = ($1::bigint[])[place]`,
    [readers.map(({ id }) => id)],
  );
  const medians = [];
  for (const path of CALLS) {
    const requests = readers.map(({ token }) => rawRequest("GET", path, { authorization: `Bearer ${token}` }));
    const { latenciesMs, statuses } = await sendAll(demo.port, [...requests, ...requests], { clients: 1, seconds: 5 });
    if (Object.keys(statuses).join() !== "200") throw new Error(`${path}: ${JSON.stringify(statuses)}`);
    medians.push(median(latenciesMs));
  }
  return medians;
}

export default async function* history() {
  await using rig = await startRig();
  const url = rig.demo.env.DATABASE_URL;
  await addPlayers(url, 1000);
  await timeCalls(rig.demo);
  const small = await timeCalls(rig.demo);
  await addPlayers(url, 999_000);
  const large = await timeCalls(rig.demo);
  for (const [place, what] of CALLS.entries()) yield scaleRow(what, small[place], large[place]);
}
