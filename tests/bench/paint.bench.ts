import { routes } from "#site/routes.ts";
import { launchChromium, PHONE, signInByCookie } from "../support/browser.ts";
import { sampleAddress } from "../support/sample-addresses.ts";
import { SCRIPT_BUDGET, scriptBytes } from "../support/script-bytes.ts";
import { figure, median, startRig, times } from "./rig.ts";
import { startSinglePageApp } from "./single-page-app.ts";

/** `cards` selects what the baseline shows under the page's heading: each one's image, title and text. */
const PAGES = [
  { name: "home", path: "/", cards: "main .slide:first-child, main li.panel" },
  { name: "games", path: "/games", cards: "main .featured, main li.panel" },
  { name: "rewards", path: "/rewards", cards: ".cards li" },
  { name: "ticket entry", path: "/ticket-entry", cards: "main li.panel" },
];

const RUNS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** Runs in the page. */
function readContent(selector) {
  const root = document.querySelector("h1") ? document : document.querySelector("main [lang]").shadowRoot;
  const cards = [...root.querySelectorAll(selector)].map((card) => {
    const image = card.querySelector("img");
    const { width, height, loading } = image ?? {};
    return {
      title: card.querySelector("h2, h3")?.textContent,
      text: card.querySelector("p")?.textContent,
      image: image && { src: new URL(image.currentSrc || image.src).pathname, width, height, loading },
    };
  });
  return { heading: root.querySelector("h1").textContent, cards };
}

/** Runs in the page. */
async function readPaint() {
  await new Promise((resolve) => setTimeout(resolve, 300));
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  return {
    paintMs: entries("largest-contentful-paint").at(-1).startTime,
    shift: entries("layout-shift").reduce((sum, { value }) => sum + value, 0),
  };
}

/** One visit from a slow phone with a cold cache. */
async function paintOf(page, address) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address, { waitUntil: "networkidle" });
  return page.evaluate(readPaint);
}

export default async function* paint() {
  await using rig = await startRig();
  await using browser = await launchChromium();
  using baseline = await startSinglePageApp();
  const { demo } = rig;

  async function onNewPhone(player, use) {
    await using context = await browser.newContext({ viewport: PHONE });
    const page = await context.newPage();
    if (player) await signInByCookie(page, demo, player);
    return await use(page);
  }

  for (const { name, path, cards } of PAGES) {
    const player = routes[path]?.access === "player" && (await demo.player());
    await onNewPhone(player, async (page) => {
      await page.goto(demo.origin + path);
      await baseline.show(await page.evaluate(readContent, cards), demo.origin);
    });
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await onNewPhone(player, (page) => paintOf(page, demo.origin + path)));
      theirs.push(await onNewPhone(null, (page) => paintOf(page, baseline.origin)));
    }
    const [ourMs, theirMs] = [ours, theirs].map((runs) => median(runs.map(({ paintMs }) => paintMs)));
    const shift = Math.max(...ours.map((run) => run.shift));
    yield {
      what: `${name}, largest contentful paint`,
      ours: `${figure(ourMs)} ms, ${times(ourMs / theirMs)}`,
      baseline: `React single-page app ${figure(theirMs)} ms`,
      target: times(0.5),
      isMet: ourMs <= theirMs / 2,
    };
    yield { what: `${name}, layout shift`, ours: figure(shift, 3), target: "under 0.02", isMet: shift < 0.02 };
  }

  yield { what: "script of the React single-page app", ours: `${figure(baseline.scriptBytes)} B gzipped` };
  for (const route of Object.keys(routes).filter((path) => routes[path].access !== "player")) {
    const address = await sampleAddress(demo, route);
    const bytes = await onNewPhone(null, (page) => scriptBytes(page, address));
    yield {
      what: `script on ${route}`,
      ours: `${figure(bytes)} B gzipped`,
      target: `${figure(SCRIPT_BUDGET)} B`,
      isMet: bytes <= SCRIPT_BUDGET,
    };
  }
}
