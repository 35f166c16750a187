// Remakes the README's pictures from a fresh sample club.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { SAMPLE_PASSWORD, sampleEmail } from "#demo/sample-club/players.ts";
import { DESKTOP, launchChromium, PHONE, signInByCookie } from "#tests/support/browser.ts";
import { startProcess } from "#tests/support/command.ts";
import { tokenFor } from "#tests/support/joining.ts";
import { signInAsStaff } from "#tests/support/staff.ts";
import { root } from "./checkout.mjs";
import { findTestPrograms } from "./test-programs.mjs";

const GAP = 32;

/** Each picture is a row of screens: an address and a window. */
const picturesOf = (demo) => ({
  club: [
    ["/", DESKTOP],
    ["/ticket-entry", PHONE],
  ],
  phones: ["/rewards", "/promotion", "/earn", "/history"].map((path) => [path, PHONE]),
  lounge: [
    ["/lucky-lounge/store", PHONE],
    ["/lucky-lounge", DESKTOP],
  ],
  partner: [[demo.partnerOrigin, DESKTOP]],
  television: [["/tv/700", DESKTOP]],
  console: [["/staff/players/1", DESKTOP]],
});

async function screen(page, address, { width }) {
  const { height } = DESKTOP;
  await page.setViewportSize({ width, height });
  await page.goto(address);
  // A live board's stream never lets the network rest.
  await page.waitForLoadState("networkidle", { timeout: 3000 }).catch(() => {});
  const corners = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" rx="20"/></svg>`;
  return sharp(await page.screenshot())
    .composite([{ input: Buffer.from(corners), blend: "dest-in" }])
    .toBuffer();
}

async function picture(page, demo, screens) {
  const layers = [];
  let left = GAP;
  for (const [address, viewport] of screens) {
    layers.push({ input: await screen(page, new URL(address, demo.origin).href, viewport), left, top: GAP });
    left += viewport.width + GAP;
  }
  const create = { width: left, height: DESKTOP.height + 2 * GAP, channels: 3, background: "#d9c3ab" };
  return sharp({ create }).composite(layers).webp({ quality: 72, effort: 6 });
}

export default async function makePictures() {
  await findTestPrograms();
  const [folder, dataFolder] = [join(root, "docs/pictures"), mkdtempSync(join(tmpdir(), "players-club-pictures-"))];
  mkdirSync(folder, { recursive: true });
  const [demo, browser] = await Promise.all([startProcess("demo", { DATA_DIR: dataFolder }), launchChromium()]);
  try {
    const page = await browser.newPage({ reducedMotion: "reduce" });
    const token = await tokenFor(demo, { email: sampleEmail("regular"), password: SAMPLE_PASSWORD });
    await signInByCookie(page, demo, { token });
    await signInAsStaff(page, demo, "admin");
    await page.goto(`${demo.origin}/lucky-lounge`);
    await page.getByRole("button", { name: "Skip tour" }).click();
    for (const [name, screens] of Object.entries(picturesOf(demo))) {
      await (await picture(page, demo, screens)).toFile(join(folder, `${name}.webp`));
    }
  } finally {
    await Promise.all([browser.close(), demo.stop()]);
    rmSync(dataFolder, { recursive: true });
  }
}
