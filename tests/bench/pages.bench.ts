import assert from "node:assert";
import { startAstroPage } from "./astro-page.ts";
import { rawRequest, sendAll } from "./load.ts";
import { figure, median, startRig, times } from "./rig.ts";

const ROUNDS = 3;
const LOAD = { clients: 32, seconds: 2 };
const MOST_REQUESTS = 200_000;
const BROWSER = { "accept-encoding": "gzip, deflate, br, zstd", "accept-language": "en-US,en;q=0.9" };

async function pagesASecond(port, headers) {
  const { perSecond, statuses } = await sendAll(port, Array(MOST_REQUESTS).fill(rawRequest("GET", "/", headers)), LOAD);
  assert.deepEqual(Object.keys(statuses), ["200"]);
  return perSecond;
}

export default async function* pages() {
  await using rig = await startRig();
  const { demo } = rig;
  const markup = (await demo.send("GET", "/")).body;
  using astro = await startAstroPage(rig.scratch, markup);
  assert((await (await fetch(`http://127.0.0.1:${astro.port}`)).text()).includes(markup));

  const loads = {
    baseline: [astro.port, BROWSER],
    guest: [demo.port, BROWSER],
    uncompressed: [demo.port, {}],
    player: [demo.port, { ...BROWSER, cookie: `club-sign-in=${(await demo.player()).token}` }],
  };
  const rates = { baseline: [], guest: [], uncompressed: [], player: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, [port, headers]] of Object.entries(loads)) rates[name].push(await pagesASecond(port, headers));
  }

  const baseline = median(rates.baseline);
  const beside = (name) => `${figure(median(rates[name]))} a second, ${times(median(rates[name]) / baseline)}`;
  yield {
    what: "a guest's home page",
    ours: beside("guest"),
    baseline: `Astro with the same markup ${figure(baseline)}`,
    target: times(2),
    isMet: median(rates.guest) >= 2 * baseline,
  };
  yield { what: "the same, uncompressed", ours: beside("uncompressed") };
  yield { what: "a player's home page, rendered each time", ours: `${figure(median(rates.player))} a second` };
}
