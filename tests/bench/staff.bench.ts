import { queryOnce } from "../support/postgresql.ts";
import { scaleRow } from "./large-club.ts";
import { figure, median, startRig, timed } from "./rig.ts";

const SEARCHES = {
  "The audit log's first page": "",
  "Its search by player": "playerId=7",
  "By staff member": "q=bench7@",
  "By subject's id": "q=77",
  "By action and days": "action=remove&from=2020-01-01&to=2020-12-31",
};

/** Fifty colleagues' entries. Each player is named about ten times, however many entries there are. */
async function addEntries(url, first, last) {
  await queryOnce(
    url,
    `insert into audit_log (occurred_at, staff_id, role, call, action, subject, subject_id, player_ids, facts, outcome)
    select '2020-01-01'::timestamptz + n * interval '1 minute', 1 + n % 50, 'support', 'GET /staff/players/{id}',
      case when n % 7 = 0 then 'remove' else 'view' end, 'player', (n / 10)::text, array[n / 10], '{}', 'done'
    from generate_series(${first}, ${last}) as n`,
  );
  await queryOnce(url, "vacuum analyze audit_log");
}

async function medianMs(count, call) {
  const all = [];
  for (let done = 0; done < count; done++) {
    const { result, seconds } = await timed(call);
    if (result.status >= 300) throw new Error(JSON.stringify(result.body));
    all.push(seconds * 1000);
  }
  return median(all);
}

export default async function* staff() {
  await using rig = await startRig();
  const { demo } = rig;
  const url = demo.env.DATABASE_URL;
  const { token } = await demo.staff("admin");
  const get = (path) => () => demo.api(`GET /staff/${path}`, { token });
  await queryOnce(
    url,
    "insert into staff (email, role, language, sealed_secret) select 'bench' || n || '@staff.example', 'support', 'en', '' from generate_series(1, 50) as n",
  );
  async function timeSearches() {
    const medians = [];
    for (const query of Object.values(SEARCHES)) medians.push(await medianMs(40, get(`audit?${query}`)));
    return medians;
  }
  await addEntries(url, 1, 1000);
  await timeSearches();
  const small = await timeSearches();
  await addEntries(url, 1001, 1_000_000);
  const large = await timeSearches();
  for (const [place, what] of Object.keys(SEARCHES).entries()) {
    yield scaleRow(what, small[place], large[place]);
  }

  const fewGames = await medianMs(20, get("games"));
  await queryOnce(
    url,
    "insert into games (id, type, name, prizes, description) select n, type, name, prizes, description from games, generate_series(10001, 12000) as n where id = 1406",
  );
  const manyGames = await medianMs(20, get("games"));
  yield {
    what: "Listing 2,000 games",
    ours: `${figure(manyGames, 1)} ms`,
    baseline: `the sample club's ${figure(fewGames, 1)} ms`,
  };
  yield { what: "A reward's preview", ours: `${figure(await medianMs(10, get("rewards/2/preview")), 1)} ms` };

  const batch = (count) =>
    medianMs(1, () =>
      demo.api("POST /staff/code-batches", {
        token,
        body: { name: "Bench", points: 5, codes: { kind: "single", count } },
      }),
    );
  const few = await batch(10_000);
  yield {
    what: "Making 100,000 codes",
    ours: `${figure(await batch(100_000))} ms`,
    baseline: `10,000 codes ${figure(few)} ms`,
  };
}
