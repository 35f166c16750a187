import { PHOENIX } from "../support/location.ts";
import { queryOnce } from "../support/postgresql.ts";
import { BILLING, signedNotice } from "../support/store.ts";
import { rawRequest, sendAll } from "./load.ts";
import { CLIENTS } from "./pgbench.ts";
import { figure, median, startRig, timed, times } from "./rig.ts";

const BUYERS = 1000;
const READS = ["/api/v1/me/orders", "/api/v1/me/purchase-limits", "/lucky-lounge/store"];

/** Other people's paid orders, ten for each. */
const addOrders = (url, first, last) =>
  queryOnce(
    url,
    `insert into orders (id, player_id, status, lines, tokens, total_cents, placed_at, due_at, paid_at)
    select lpad(n::text, 20, '0'), 1000000 + n / 10, 'paid', '[]', 5000, 500, now(), now(), now()
    from generate_series(${first}, ${last}) as n; analyze orders`,
  );

export default async function* orders() {
  await using rig = await startRig();
  const { demo } = rig;
  const url = demo.env.DATABASE_URL;
  const bearers = (await demo.players(BUYERS, { verified: true })).map(({ token }) => ({
    authorization: `Bearer ${token}`,
  }));
  const fromEach = (method, path, body) =>
    bearers.map((bearer) => rawRequest(method, path, bearer, body && JSON.stringify(body)));
  async function send(requests, clients = CLIENTS) {
    const { latenciesMs, statuses } = await sendAll(demo.port, requests, { clients, seconds: 20 });
    if (Object.keys(statuses).some((status) => status >= 300)) throw new Error(JSON.stringify(statuses));
    return latenciesMs;
  }
  async function perSecond(requests) {
    const { result, seconds } = await timed(() => send(requests));
    return figure(result.length / seconds);
  }
  async function timeReads() {
    const medians = [];
    for (const path of READS) medians.push(median(await send(fromEach("GET", path).slice(0, 200), 1)));
    return medians;
  }

  await send(fromEach("POST", "/api/v1/location-checks", PHOENIX));
  const order = { items: [{ bundleId: 1, quantity: 1 }], billing: BILLING };
  yield { what: "orders a second", ours: await perSecond(fromEach("POST", "/api/v1/orders", order)) };

  await addOrders(url, 1, 1000);
  await timeReads();
  const small = await timeReads();
  await addOrders(url, 1001, 1_000_000);
  const large = await timeReads();
  for (const [place, what] of READS.entries()) {
    const ratio = large[place] / small[place];
    const [ours, baseline] = [
      `${figure(large[place], 2)} ms, ${times(ratio)}`,
      `among 2,000 orders ${figure(small[place], 2)} ms`,
    ];
    yield { what, ours, baseline, target: "2 ×", isMet: ratio <= 2 };
  }

  const open = await queryOnce(url, "select id from orders where status = 'open'");
  const notices = open.map(({ id }) => {
    const fields = new URLSearchParams(signedNotice(demo, { id, totalCents: 500 }));
    return rawRequest("GET", `/api/v1/payment-notices?${fields}`, {});
  });
  yield { what: "payments credited a second", ours: await perSecond(notices) };
}
