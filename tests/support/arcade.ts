import { ARCADE_GAMES } from "#shared/rules/arcade/index.ts";

/** Opens a game as a page of its own, and plays the host's part. `multiple` is a row of its pay table. */
export async function openGame(page, origin, folder, { multiple = 0, wager = 10, language = "en", ...rest } = {}) {
  const { name, payTable } = ARCADE_GAMES.find((game) => game.folder === folder);
  const outcome = { currency: "tokens", prize: multiple * wager, wager, payTable, seed: 1 };
  const settings = { mode: "prize", language, reducedMotion: true, sound: false, canRelaunch: false };
  const config = { type: "config", name: name[language], ...outcome, ...settings, ...rest };
  await page.goto(`${origin}/game-frames/${folder}`);
  await page.evaluate((message) => postMessage(message, "*"), config);
  await page.locator(".actions button").waitFor();
}

/** For each game, the keys that a player presses in turn, over and over, from its first control to its end. */
export const KEYS_TO_PLAY = {
  words: ["Enter", "ArrowRight"],
  dig: ["Enter", "ArrowRight"],
  reels: ["Enter"],
  maze: ["Enter"],
  tumble: ["Enter"],
  drop: ["Enter", "ArrowRight"],
};

/** Plays an open game to its result, without "Reveal all". */
export async function playByKeyboard(page, folder, delay = 0) {
  await page.locator(".stage :is(button, [tabindex='0'])").first().focus();
  while ((await page.locator("body.won, body.lost").count()) === 0) {
    for (const key of KEYS_TO_PLAY[folder]) await page.keyboard.press(key, { delay });
  }
}
