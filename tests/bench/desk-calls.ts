import { rawRequest, sendAll } from "./load.ts";
import { median } from "./rig.ts";

const search = (typed) => `players?size=10&${new URLSearchParams({ q: typed })}`;

/** Each makes a path for one player. */
export const SEARCHES = {
  "search by email": ({ email }) => search(email),
  "search by phone": ({ phone }) => search(phone),
  "search by id": ({ id }) => search(`#${id}`),
  "search by full name": (player) => search(`${player.first_name} ${player.last_name}`),
  "search by the commonest surname": () => search("Smith"),
  "search by that surname and a birth date": (player) => search(`Smith ${player.born}`),
};

const LISTS = ["feedback", "held-players", "adjustments", "photos", "shipments", "suspicions", "failed-jobs"];

export const READS = {
  "a player's file": ({ id }) => `players/${id}`,
  "a player's timeline": ({ id }) => `players/${id}/timeline`,
  "the queues' counts": () => "queues",
  ...Object.fromEntries(LISTS.map((list) => [list, () => `${list}?size=10`])),
};

export const SOME_PLAYERS = `
  select id, email, phone, first_name, last_name, birth_date::text as born from players
  where email like 'bench%' order by random() limit 100`;

/** Two messages to every player from `first` on, and a row in each list for one in a hundred of them. */
export function deskWork(first) {
  const some = `from players where id >= ${first} and id % 100 = 0`;
  return `
    insert into mail_log select gen_random_uuid(), id, 'Your points expire soon', 'sent', now() - n * interval '30 days', now() + interval '300 days'
      from generate_series(1, 2) as n, players where id >= ${first};
    insert into feedback (player_id, first_name, last_name, email, subject, message, language, browser, sent_at)
      select id, first_name, last_name, email, 'A question', repeat('Words. ', 40), 'en', '', now() ${some};
    insert into adjustments (player_id, currency, amount, reason, status, asked_by, asked_at)
      select id, 'points', 5000, 'An outage', 'waiting', 'clerk@saguaro.example', now() ${some};
    insert into uploads (player_id, purpose, title, width, height, uploaded_at, bytes)
      select id, 'bench', 'A sunset', 1, 1, clock_timestamp(), '' ${some};
    insert into redemptions (player_id, redeemed_at, id, spent, reward_id, quantity, entries, currency, reveal_ids, ship_to)
      select id, clock_timestamp(), gen_random_uuid(), 100, 1, 1, 0, 'points', '{}', '{"name": "A Player"}' ${some};
    insert into suspicions select id, 'tickets', 30, 30, clock_timestamp() ${some};
    insert into failed_jobs select gen_random_uuid(), 'mail', '', 'SMTP 550', now(), clock_timestamp() + interval '9 days' ${some};
    update players set status = 'held' where id in (select id ${some})`;
}

/** The median time of each call, one at a time, about players spread over the whole club. */
export async function timeCalls(demo, players, calls) {
  const { token } = await demo.staff("admin");
  const medians = {};
  for (const [what, pathOf] of Object.entries(calls)) {
    const requests = players.map((player) =>
      rawRequest("GET", `/api/v1/staff/${pathOf(player)}`, { authorization: `Bearer ${token}` }),
    );
    const { latenciesMs, statuses } = await sendAll(demo.port, requests, { clients: 1, seconds: 3 });
    if (Object.keys(statuses).join() !== "200") throw new Error(`${what}: ${JSON.stringify(statuses)}`);
    medians[what] = median(latenciesMs);
  }
  return medians;
}

const ROUNDS = 3;

/** Each call in a small club and a large one. They take turns, so that a busy moment slows both, and the best round counts. */
export async function* compareCalls(clubs, calls) {
  for (const [what, pathOf] of Object.entries(calls)) {
    const bestMs = clubs.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [place, { demo, players }] of clubs.entries()) {
        bestMs[place] = Math.min(bestMs[place], (await timeCalls(demo, players, { [what]: pathOf }))[what]);
      }
    }
    yield [what, ...bestMs];
  }
}
