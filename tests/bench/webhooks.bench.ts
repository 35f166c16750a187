import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { queryOnce } from "../support/postgresql.ts";
import { rawRequest, sendAll } from "./load.ts";
import { CLIENTS } from "./pgbench.ts";
import { figure, median, startRig, timed, times } from "./rig.ts";

const TICKETS = 6000;

async function entriesPerSecond(demo) {
  const [players, tickets] = [await demo.players(500), await demo.tickets(TICKETS)];
  const requests = tickets.map((ticket, place) => {
    const headers = { authorization: `Bearer ${players[place % players.length].token}` };
    return rawRequest("POST", "/api/v1/ticket-entries", headers, JSON.stringify(ticket));
  });
  const { perSecond, statuses } = await sendAll(demo.port, requests, { clients: CLIENTS, seconds: 20 });
  if (statuses[201] !== TICKETS) throw new Error(`Not every call succeeded: ${JSON.stringify(statuses)}`);
  return perSecond;
}

/** What recording an event adds to a ticket's write, and how fast one node then delivers to a loopback receiver. */
export default async function* webhooks() {
  await using rig = await startRig({ WEBHOOK_PRIVATE_ADDRESSES: "127.0.0.1" });
  const { demo } = rig;
  let received = 0;
  await using receiver = createServer((request, response) => {
    received++;
    request.resume();
    response.end();
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  const { token } = await demo.staff("admin");
  const draft = { name: "Bench", url: `http://127.0.0.1:${receiver.address().port}/`, isPaused: true };
  const { id } = (await demo.api("POST /staff/webhooks", { token, body: { ...draft, events: ["prize.won"] } })).body;
  const change = (changes) => demo.api(`PUT /staff/webhooks/${id}`, { token, body: { ...draft, ...changes } });

  await entriesPerSecond(demo);
  const rates = { "prize.won": [], "ticket.entered": [] };
  for (let round = 0; round < 3; round++) {
    for (const [type, measured] of Object.entries(rates)) {
      await change({ events: [type] });
      measured.push(await entriesPerSecond(demo));
    }
  }
  const [unheard, recorded] = Object.values(rates).map(median);
  yield {
    what: "ticket entries a second, with events recorded",
    ours: `${figure(recorded)}, ${times(recorded / unheard)}`,
    baseline: `none recorded, ${figure(unheard)}`,
  };

  await change({ events: ["ticket.entered"], isPaused: false });
  const giveUpAt = performance.now() + 30_000;
  while (received === 0 && performance.now() < giveUpAt) await sleep(5);
  const { seconds } = await timed(async () => {
    while (received < 3 * TICKETS && performance.now() < giveUpAt) await sleep(5);
  });
  yield { what: "deliveries a second", ours: figure(received / seconds) };

  async function logMs() {
    const calls = [];
    for (let count = 0; count < 21; count++) {
      calls.push((await timed(() => demo.api(`GET /staff/webhooks/${id}/deliveries`, { token }))).seconds * 1000);
    }
    return median(calls);
  }
  const small = await logMs();
  await queryOnce(
    demo.env.DATABASE_URL,
    `insert into webhook_deliveries (webhook_id, type, occurred_at, data, status, due_at)
    select ${id}, 'ticket.entered', now(), '{}', 'delivered', now() + '1 day' from generate_series(1, 500000);
    analyze webhook_deliveries`,
  );
  const large = await logMs();
  yield {
    what: "a page of a log of 500,000",
    ours: `${figure(large, 1)} ms, ${times(large / small)}`,
    baseline: `of 18,000, ${figure(small, 1)} ms`,
  };
}
