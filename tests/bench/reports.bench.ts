import { REPORT_NAMES } from "#shared/rules/reports.ts";
import { queryOnce } from "../support/postgresql.ts";
import { timeCalls } from "./desk-calls.ts";
import { addPlayers, scaleRow } from "./large-club.ts";
import { figure, startRig, timed } from "./rig.ts";

const PLAYERS = Number(process.env.BENCH_PLAYERS ?? 1_000_000);

const CALLS = Object.fromEntries([
  ...REPORT_NAMES.map((report) => [`${report}, a year`, () => `reports/${report}?last=365`]),
  ["games, 30 days", () => "reports/games"],
  ["games by day as CSV, a year", () => "reports/games/csv?rows=both&last=365"],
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

export default async function* reports() {
  await using rig = await startRig();
  const { demo } = rig;
  const admin = await demo.staff("admin");
  const small = await grow(demo, admin, 1000);
  const large = await grow(demo, admin, PLAYERS - 1000);
  for (const what of Object.keys(CALLS)) yield scaleRow(what, small[what], large[what]);

  const list = await timed(() => demo.api("GET /staff/marketing-lists/PROMOTIONS_EMAIL/csv", admin));
  const listed = figure(list.result.body.split("\n").length - 2);
  yield { what: `a marketing list of ${listed}`, ours: `${figure(list.seconds, 1)} s` };

  await queryOnce(demo.env.DATABASE_URL, "update report_zone set time_zone = 'UTC'");
  const cut = await timed(() => demo.api("GET /staff/reports/members", admin));
  yield { what: "the first report after a change of time zone", ours: `${figure(cut.seconds, 1)} s` };
}
