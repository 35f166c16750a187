import { execFile } from "node:child_process";
import { createWriteStream, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { playersClub } from "../support/command.ts";
import { postgresqlProgram, queryOnce } from "../support/postgresql.ts";
import { figure, median, percentile, startRig, timed, times } from "./rig.ts";

const ENTRIES_A_PLAYER = 10;
/** Above any real player's id, so that the drawing has nobody to mail: the mail queue is not what this measures. */
const FIRST_PLAYER = 1_000_000;

const peakMegabytes = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

/** Every entry is a row of its own, which is the slowest way to have that many. */
async function fill({ demo, scratch }, entries) {
  const url = demo.env.DATABASE_URL;
  const words = { en: "Benchmark" };
  const [{ day }] = await queryOnce(
    url,
    "select ((now() + clock_offset_ms * interval '1 ms') at time zone 'America/Phoenix')::date::text as day from club",
  );
  const promotion = { kind: "points", name: words, description: words, rules: words, endsOn: day };
  const terms = {
    prizes: [{ name: words, valueCents: 100, count: 10 }],
    schedule: { startsOn: day, repeats: "never" },
  };
  writeFileSync(join(scratch, "promotion.json"), JSON.stringify({ ...promotion, ...terms }));
  const { stdout } = await playersClub(["promotions", "add", join(scratch, "promotion.json")], demo.env);
  const [drawing] = (await demo.api(`GET /promotions/${/\d+/.exec(stdout)}/drawings`)).body.items;
  await queryOnce(
    url,
    `insert into drawing_entries select ${FIRST_PLAYER} + n / ${ENTRIES_A_PLAYER}, ${drawing.drawingId}, 1, 'ticket:' || lpad(n::text, 32, '0')
    from generate_series(0, ${entries - 1}) n`,
  );
  // As the sweep would have, they are counted for the reports before the drawing closes.
  await demo.api("GET /staff/reports/promotions", await demo.staff("admin"));
  // As autovacuum would have, over the weeks in which entries come in.
  await queryOnce(url, "vacuum analyze drawing_entries");
  return drawing;
}

async function draw(demo, { drawingId, entriesCloseAt, drawDate }) {
  const player = await demo.player();
  const waits = [];
  let isDrawing = true;
  const browsing = (async () => {
    for (; isDrawing; await sleep(20)) waits.push((await timed(() => demo.balances(player))).seconds * 1000);
  })();
  const until = async (file, time) => {
    const moving = demo.sandbox("/clock", { now: new Date(time).toISOString() });
    const isReady = async () => {
      const { commitment, picks } = (await demo.api(`GET /drawings/${drawingId}`)).body;
      return file === "entries" ? commitment : picks.length > 0;
    };
    const { seconds } = await timed(async () => {
      while (!(await isReady())) await sleep(50);
    });
    await moving;
    return seconds;
  };
  const seconds = (await until("entries", entriesCloseAt)) + (await until("proof", Date.parse(drawDate) + 3000));
  isDrawing = false;
  await browsing;
  return { seconds, waits };
}

export default async function* drawing() {
  const entries = Number(process.env.BENCH_ENTRIES ?? 10_000_000);
  // Left to itself, V8 grows its heap rather than collect. Under a cap, holding the entries would end the server.
  await using rig = await startRig({ NODE_OPTIONS: "--max-old-space-size=128 --max-semi-space-size=16" });
  const { demo, scratch } = rig;
  await draw(demo, await fill(rig, entries / 10));
  const tenthMegabytes = peakMegabytes(demo.pid);

  const large = await fill(rig, entries);
  const copyOut = `\\copy (select * from drawing_entries where drawing_id = ${large.drawingId}) to '/dev/null'`;
  const copy = await timed(() =>
    promisify(execFile)(postgresqlProgram("psql"), [demo.env.DATABASE_URL, "-c", copyOut]),
  );
  const { seconds, waits } = await draw(demo, large);
  yield {
    what: `${figure(entries)} entries of ${figure(entries / ENTRIES_A_PLAYER)} players, close to proof`,
    ours: `${figure(seconds, 1)} s, ${times(seconds / copy.seconds)}`,
    baseline: `COPY out ${figure(copy.seconds, 1)} s`,
    target: "3 ×",
    isMet: seconds / copy.seconds <= 3,
  };
  yield {
    what: "a player's balance meanwhile",
    ours: `median ${figure(median(waits))} ms, 99th percentile ${figure(percentile(waits, 0.99))} ms, worst ${figure(Math.max(...waits))} ms`,
  };

  const files = ["proof", "entries"].map((name) => join(scratch, name));
  for (const [place, name] of ["proof", "entries"].entries()) {
    await pipeline(
      (await fetch(`${demo.origin}/api/v1/drawings/${large.drawingId}/${name}`)).body,
      createWriteStream(files[place]),
    );
  }
  yield {
    what: "the server's peak memory, with its heap capped at 128 MB",
    ours: `${figure(peakMegabytes(demo.pid))} MB`,
    baseline: `after a tenth of the entries ${figure(tenthMegabytes)} MB`,
  };
  const verified = await timed(() => playersClub(["verify-drawing", ...files, "--sandbox"], {}));
  if (verified.result.status !== 0) throw new Error(verified.result.stderr);
  yield { what: "verify-drawing", ours: `${figure(verified.seconds, 1)} s` };
}
