import { inviteCodeOf, latestKey, register } from "./joining.ts";
import { orderAddress, readyToBuy } from "./store.ts";

async function resetKey(demo) {
  const { email } = await demo.player();
  await demo.api("POST /password-resets", { body: { email } });
  return latestKey(demo, email);
}
const ACTIVITY_SCREENS = {
  earn: "quiz",
  "code-redemption": "promoCode",
  "promo-code": "promoCode",
  poll: "poll",
  quiz: "quiz",
  survey: "survey",
  "survey/v2": "survey",
  "view-url": "link",
  "upload-content": "photo",
  "email-signUp": "emailSignUp",
  "profile-completion": "profile",
  "interactive-game": "game",
  "collect-them-all": "collection",
};

import { winPrize } from "./drawings.ts";
import { sweepstakesPath } from "./sweepstakes.ts";

/** Routes that need a parameter or a query to show anything. */
const SAMPLES = {
  ...Object.fromEntries(
    Object.entries(ACTIVITY_SCREENS).map(([screen, type]) => [
      `/${screen}/{activityId}`,
      async (demo) => `/${screen}/${(await demo.api(`GET /activities?type=${type}`)).body.items[0].id}`,
    ]),
  ),
  "/information-list/{id}": async (demo) =>
    `/information-list/${(await demo.api("GET /information-tiles")).body.items[0].id}`,
  "/rewards/{rewardId}": async (demo) => `/rewards/${(await demo.api("GET /rewards")).body.items[1].id}`,
  "/lucky-lounge/reward/{rewardId}": sweepstakesPath,
  "/lucky-lounge/reward/{rewardId}/free-entry": async (demo) => `${await sweepstakesPath(demo)}/free-entry`,
  "/promotion/{drawId}": async (demo) => `/promotion/${(await demo.api("GET /promotions")).body.items[0].drawingId}`,
  "/drawings/{id}": async (demo) => `/drawings/${(await demo.api("GET /winners")).body.items[0].drawingId}`,
  "/prizes/{id}": async (demo, player) => `/prizes/${await winPrize(demo, player)}`,
  "/lucky-lounge/store-billing": (demo, player) => readyToBuy(demo, player).then(() => "/lucky-lounge/store-billing"),
  "/lucky-lounge/store-payment-success": orderAddress,
  "/media/{pageName}": () => "/media/terms_conditions",
  "/partners/api/{group}": () => "/partners/api/ticket-entries",
  "/games/types/{gameTypeId}": () => "/games/types/1",
  "/games/{gameId}": () => "/games/1406",
  "/games-draw/{gameId}": () => "/games-draw/202",
  "/games-quick-draw/{gameId}": () => "/games-quick-draw/700",
  "/lucky-lounge/game/{gameId}": () => "/lucky-lounge/game/CORGICASH",
  "/tv/{gameId}": () => "/tv/701",
  "/games-quick-draw-widget/{gameId}": () => "/games-quick-draw-widget/700",
  "/register/{inviteCode}": async (demo) => `/register/${await inviteCodeOf(demo, await demo.player())}`,
  "/activate": async (demo) => `/activate?key=${(await register(demo)).mailedKey}`,
  "/reset/finish": async (demo) => `/reset/finish?key=${await resetKey(demo)}`,
  "/unsubscribe": () => "/unsubscribe?success=true",
  "/unsubscribe/{token}": () => "/unsubscribe/1-sample",
  "/connect": (demo) =>
    `/connect?${new URLSearchParams({ returnTo: `${demo.partnerOrigin}/`, state: "w".repeat(16), codeChallenge: "c".repeat(43) })}`,
};

/** An address at which the route shows the sample club's content. */
export async function sampleAddress(demo, route, player) {
  return demo.origin + ((await SAMPLES[route]?.(demo, player)) ?? route);
}
