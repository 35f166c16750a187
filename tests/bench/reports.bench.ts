import { REPORT_NAMES } from "#shared/rules/reports.ts";
import { queryOnce } from "../support/postgresql.ts";
import { timeCalls } from "./desk-calls.ts";
import { entryRequests } from "./entry-requests.ts";
import { addPlayers, scaleRow } from "./large-club.ts";
import { sendAll } from "./load.ts";
import { CLIENTS } from "./pgbench.ts";
import { figure, median, startRig, timed, times } from "./rig.ts";

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 1_000_000);

const CALLS = Object.fromEntries([
  ...REPORT_NAMES.map((report) => [`${report}, a year`, () => `reports/${report}?last=365`]),
  ["games, 30 days", () => "reports/games"],
]);

/** From `first` on, one player in five plays and enters a drawing, and one in ten buys and consents to mail. */
function otherActivity(first) {
  const oneIn = (count) => `from players where id >= ${first} and id % ${count} = 0`;
  const when = "now() - id * 7919 % 288000 * interval '1 minute'";
  return `
    update players set mail_topics = '{PROMOTIONS_EMAIL}' where id >= ${first} and id % 10 = 0;
    insert into reveals select id, gen_random_uuid(), ${when},
      (array(select distinct game_id from reveals where wager is not null))[1 + id / 5 % 6],
      id % 19, 10, 0, 'arcade', 'bench' ${oneIn(5)};
    insert into drawing_entries select id, (select max(id) from drawings where closed_at is null), 5, 'bench', false, ${when} ${oneIn(5)};
    insert into orders select 'bench' || id, id, 'paid', '[]', 5000, 500, now(), now(), ${when} ${oneIn(10)};
    insert into payment_notices (payment_id, status, kind, amount_cents, currency, received_at)
      select 'bench' || id, 'approved', 'sale', 500, 'USD', ${when} ${oneIn(10)}`;
}

async function grow(demo, admin, count) {
  const url = demo.env.DATABASE_URL;
  const readPoints = async () => (await demo.api("GET /staff/reports/points", admin)).body.totals.outstanding;
  await readPoints();
  await queryOnce(url, otherActivity(await addPlayers(url, count)));
  const [{ held }] = await queryOnce(url, "select sum(points + pending_points - owed_points) as held from wallets");
  if ((await readPoints()) !== Number(held)) throw new Error("The report disagrees with the wallets.");
  await queryOnce(url, "vacuum analyze report_movements, report_days, report_quarters");
  await timeCalls(demo, Array(10).fill({}), CALLS);
  return timeCalls(demo, Array(40).fill({}), CALLS);
}

/** Ticket entry with the reports' triggers on and off by turns. Folding what it leaves is part of its time. */
async function costToEntries() {
  await using rig = await startRig();
  const { demo } = rig;
  const admin = await demo.staff("admin");
  const rates = { enable: [], disable: [] };
  for (const state of ["enable", ...Array(3).fill(["enable", "disable", "disable", "enable"]).flat()]) {
    const requests = await entryRequests(demo, 3000);
    for (const table of ["postings", "ticket_entries", "drawing_entries", "reveals"])
      await queryOnce(demo.env.DATABASE_URL, `alter table ${table} ${state} trigger reported`);
    await demo.api("GET /staff/reports/sales", admin);
    const { result, seconds } = await timed(async () => {
      const { statuses } = await sendAll(demo.port, requests, { clients: CLIENTS, seconds: 5 });
      await demo.api("GET /staff/reports/sales", admin);
      return statuses[201];
    });
    rates[state].push(result / seconds);
  }
  const [counted, uncounted] = [median(rates.enable.slice(1)), median(rates.disable)];
  const ours = `${figure(counted)}, ${times(counted / uncounted)}`;
  return { what: "ticket entries a second", ours, baseline: `uncounted ${figure(uncounted)}` };
}

export default async function* reports() {
  yield await costToEntries();
  await using rig = await startRig();
  const { demo } = rig;
  const admin = await demo.staff("admin");
  const small = await grow(demo, admin, 1000);
  const large = await grow(demo, admin, PLAYERS - 1000);
  for (const what of Object.keys(CALLS)) yield scaleRow(what, small[what], large[what]);

  const file = await timed(() => demo.api("GET /staff/reports/games/csv?rows=both&last=365", admin));
  yield { what: "each game by day as CSV, a year", ours: `${figure(file.seconds * 1000)} ms` };

  const list = await timed(() => demo.api("GET /staff/marketing-lists/PROMOTIONS_EMAIL/csv", admin));
  const listed = figure(list.result.body.split("\n").length - 2);
  yield { what: `a marketing list of ${listed}`, ours: `${figure(list.seconds, 1)} s` };

  await queryOnce(demo.env.DATABASE_URL, "update report_zone set time_zone = 'UTC'");
  const cut = await timed(() => demo.api("GET /staff/reports/members", admin));
  yield { what: "the first report after a change of time zone", ours: `${figure(cut.seconds, 1)} s` };
}
