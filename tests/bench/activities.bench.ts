import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { playersClub } from "../support/command.ts";
import { queryOnce } from "../support/postgresql.ts";
import { figure, median, startRig, times } from "./rig.ts";

const CLIENTS = 32;

async function milliseconds(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function typical(count, work) {
  const all = [];
  while (all.length < count) all.push(await milliseconds(() => work(all.length)));
  return median(all);
}

function expectDone({ status, body }) {
  if (status >= 300) throw new Error(JSON.stringify(body));
}

export default async function* activities() {
  await using rig = await startRig();
  const { demo } = rig;
  const players = await demo.players(2000);
  const idOf = async (type) => (await demo.api(`GET /activities?type=${type}`)).body.items[0].id;

  for (const [what, call, body] of [
    ["redemptions of one shared code", "POST /code-redemptions", { code: "SAGUARO" }],
    ["votes for one option", `POST /activities/${await idOf("poll")}/completions`, { answers: { theme: ["stars"] } }],
  ]) {
    const waiting = players.values();
    async function client() {
      for (const { token } of waiting) expectDone(await demo.api(call, { token, body, key: randomUUID() }));
    }
    const ms = await milliseconds(() => Promise.all(Array.from({ length: CLIENTS }, client)));
    yield { what: `${what}, a second`, ours: figure((1000 * players.length) / ms) };
  }

  const history = () =>
    typical(200, async () => expectDone(await demo.api("GET /me/activity-completions", players[0])));
  const small = await history();
  await queryOnce(
    demo.env.DATABASE_URL,
    `insert into activity_completions
    select 10000 + n / 10, '2027-01-01', gen_random_uuid(), 1, '2027-01-01', 5, 0 from generate_series(1, 1000000) as n;
    analyze activity_completions`,
  );
  const large = await history();
  yield {
    what: "history among 1,000,000 completions",
    ours: `${figure(large, 1)} ms, ${times(large / small)}`,
    baseline: `among 4,000, ${figure(small, 1)} ms`,
    target: "2 ×",
    isMet: large <= 2 * small,
  };

  const noise = { type: "gaussian", mean: 128, sigma: 12 };
  const photo = await sharp({ create: { width: 4032, height: 3024, channels: 3, background: "gray", noise } })
    .jpeg()
    .toBuffer();
  const address = `${demo.origin}/api/v1/activities/${await idOf("photo")}/photos?acceptsTerms=true`;
  const upload = async (place) =>
    expectDone(
      await fetch(address, {
        method: "POST",
        headers: { authorization: `Bearer ${players[place].token}` },
        body: photo,
      }),
    );
  yield {
    what: `a 12-megapixel photo of ${figure(photo.length / 1e6, 1)} MB`,
    ours: `${figure(await typical(3, upload))} ms`,
  };

  for (const count of [20_000, 200_000]) {
    const file = join(rig.scratch, "codes.csv");
    writeFileSync(file, ["code", ...Array.from({ length: count }, (_, serial) => `C${count}X${serial}`)].join("\n"));
    const ms = await milliseconds(async () => {
      const { status, stderr } = await playersClub(["import", "codes", file], demo.env);
      if (status !== 0) throw new Error(stderr);
    });
    yield { what: `importing ${figure(count)} codes`, ours: `${figure(ms / 1000, 1)} s` };
  }
}
