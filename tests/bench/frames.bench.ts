import { launchChromium, PHONE } from "../support/browser.ts";
import { memoryOf, newQuickDraw } from "../support/quick-draw.ts";
import { arcadeFrames } from "./arcade-frames.ts";
import { frameTimes } from "./frame-times.ts";
import { figure, startRig } from "./rig.ts";

const WATCH_MS = 8000;
const WARM_UP_DRAWS = 200;
const DRAWS = 1000;

async function openBoard(browser, address, viewport) {
  const page = await (await browser.newContext({ viewport })).newPage();
  await page.goto(address);
  await page.locator(".live").waitFor();
  return page;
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
    // From before the result arrives, so that the frame which takes it in counts too.
    yield await frameTimes(`quick draw's reveal on a ${name}`, page, async () => {
      await Promise.all([publish(), page.waitForTimeout(WATCH_MS)]);
      if ((await page.locator(".reveal").count()) === 0) throw new Error("Nothing was revealed.");
    });
  }
  yield* arcadeFrames(browser, rig.demo.origin);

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
