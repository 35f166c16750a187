import { queryOnce } from "../support/postgresql.ts";
import { rawRequest, sendAll } from "./load.ts";
import { figure, median, startRig, times } from "./rig.ts";

const EACH = 10;
const READERS = 200;
const CALLS = [
  "/api/v1/me/history/points",
  "/api/v1/me/history/tickets",
  "/api/v1/me/expiring-points",
  "/api/v1/me/balances",
  "/history?tab=tickets",
];

/** Players with ten tickets each, written round by round, so that one player's rows lie far apart as they would in life. */
async function addPlayers(url, count) {
  const [{ first }] = await queryOnce(url, "select max(id) + 1 as first from players");
  await queryOnce(
    url,
    `insert into players (email, status, first_name, last_name, birth_date, registered_at)
      select 'bench' || n || '@saguaro.example', 'active', 'Bench', 'Player', '1980-01-31', now() from generate_series(${first}, ${first} + ${count - 1}) as n;
    insert into wallets (player_id, version, points) select id, ${EACH}, ${EACH * 50} from players where id >= ${first}`,
  );
  const round = `from generate_series(1, ${EACH}) as round, lateral generate_series(${first} + round * 0, ${first} + ${count - 1}) as id`;
  const when = "now() - (11 - round) * interval '20 days'";
  await Promise.all([
    queryOnce(
      url,
      `insert into postings select id, round, ${when}, 50, 0, 0, current_date + 200 + round, 'points', 'ticket', 'game:1401', 'bench:' || round || ':' || id ${round}`,
    ),
    queryOnce(
      url,
      `insert into ticket_entries (player_id, number, entered_at, day, day_count, month_count, game_id, price_cents, points, consent_version, drawing_ids, code_ending)
      select id, round, ${when}, current_date, 1, 1, 1401, 500, 50, 1, '{}', '0001' ${round}`,
    ),
  ]);
  await queryOnce(url, "analyze");
}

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
  for (const [place, what] of CALLS.entries()) {
    const ratio = large[place] / small[place];
    yield {
      what,
      ours: `${figure(large[place], 2)} ms, ${times(ratio)}`,
      baseline: `a thousandth of the club ${figure(small[place], 2)} ms`,
      target: "2 ×",
      isMet: ratio <= 2,
    };
  }
}
