import { KEYS_TO_PLAY, openGame, playByKeyboard } from "../support/arcade.ts";
import { PHONE } from "../support/browser.ts";
import { frameTimes } from "./frame-times.ts";

const KEY_HELD_MS = 200;

/** Each game's top prize, with sound on, from the first move to the end of the celebration. */
export async function* arcadeFrames(browser, origin, folders = Object.keys(KEYS_TO_PLAY)) {
  for (const folder of folders) {
    await using page = await browser.newPage({ viewport: PHONE });
    await openGame(page, origin, folder, { multiple: 5000, reducedMotion: false, sound: true });
    yield await frameTimes(`the ${folder} game on a phone`, page, async () => {
      await playByKeyboard(page, folder, KEY_HELD_MS);
      await page.locator(".celebration").waitFor({ state: "detached" });
    });
  }
}
