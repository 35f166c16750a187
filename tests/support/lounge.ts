import { pressInGame, textOf } from "./browser.ts";

export const wager = (node, { token }, amount = 10, { game = "CORGICASH", ...options } = {}) =>
  node.api(`POST /arcade/games/${game}/plays`, { token, body: { wager: amount }, ...options });

export const claimBonus = (node, { token }, options) => node.api("POST /daily-bonus", { token, body: {}, ...options });

export const convert = (node, { token }, points, options) =>
  node.api("POST /token-conversions", { token, body: { points }, ...options });

/** In the open game dialog: shows the result, and waits until the club knows that it was seen. */
export async function revealPlay(page) {
  const finished = page.waitForResponse((response) => response.url().endsWith("/finish") && response.status() === 200);
  await pressInGame(page, "Reveal all");
  await finished;
}

export const shownTokens = (page) => textOf(page.locator(".balance b"));

export const tokensOf = async (demo, player) => (await demo.balances(player)).tokens.toLocaleString("en-US");
