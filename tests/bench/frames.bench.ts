import { launchChromium, PHONE } from "../support/browser.ts";
import { memoryOf, newQuickDraw } from "../support/quick-draw.ts";
import { figure, percentile, startRig } from "./rig.ts";

const FRAME_MS = 17;
const WATCH_MS = 8000;
const WARM_UP_DRAWS = 200;
const DRAWS = 1000;

async function openBoard(browser, address, viewport) {
  const page = await (await browser.newContext({ viewport })).newPage();
  await page.goto(address);
  await page.locator(".live").waitFor();
  return page;
}

/** From before the result arrives, so that the frame which takes it in counts too. */
async function frameTimes(page, publish) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const recording = page.evaluate(async (ms) => {
    const stamps = [await new Promise(requestAnimationFrame)];
    while (stamps.at(-1) - stamps[0] < ms) stamps.push(await new Promise(requestAnimationFrame));
    return stamps.slice(1).map((stamp, place) => stamp - stamps[place]);
  }, WATCH_MS);
  await publish();
  const durations = await recording;
  if ((await page.locator(".reveal").count()) === 0) throw new Error("Nothing was revealed.");
  return durations;
}

export default async function* frames() {
  await using rig = await startRig();
  await using browser = await launchChromium();
  const game = await newQuickDraw(rig.demo);
  let drawNumber = 0;
  const publish = () => game.post(++drawNumber);
  await publish();
  const television = [`${rig.demo.origin}/tv/${game.id}`, { width: 1920, height: 1080 }];
  const phone = [`${rig.demo.origin}/games-quick-draw-widget/${game.id}`, PHONE];

  for (const [name, screen] of Object.entries({ phone, television })) {
    await using page = await openBoard(browser, ...screen);
    const durations = await frameTimes(page, publish);
    const share = durations.filter((ms) => ms <= FRAME_MS).length / durations.length;
    yield {
      what: `quick draw's reveal on a ${name}, CPU slowed 4 times`,
      ours: `${figure(share * 100, 1)}% of frames within ${FRAME_MS} ms, the longest ${figure(percentile(durations, 1))} ms`,
      target: "95%",
      isMet: share >= 0.95,
    };
  }

  const page = await openBoard(browser, ...television);
  async function memoryAfter(draws) {
    for (let count = 0; count < draws; count++) await publish();
    await page.locator(".drawn", { hasText: `#${drawNumber}` }).waitFor();
    return memoryOf(page);
  }
  const before = await memoryAfter(WARM_UP_DRAWS);
  const after = await memoryAfter(DRAWS);
  const describe = ({ heapBytes, nodes }) => `${figure(heapBytes / 1e6, 2)} MB, ${figure(nodes)} nodes`;
  yield {
    what: `a television's memory after ${figure(DRAWS)} more draws`,
    ours: describe(after),
    baseline: `before them ${describe(before)}`,
    target: "flat",
    isMet: after.heapBytes < before.heapBytes * 1.1 && after.nodes < before.nodes * 1.1,
  };
}
